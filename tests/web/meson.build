foreach name : ['guard', 'splice']
  test('web-' + name, executable('test-web-' + name, name + '.c', dependencies: [web_dep, test_dep]))
endforeach
foreach name : ['access', 'drafts', 'exports', 'pictures']
  test('web-' + name, files(name + '.py'), timeout: 300, depends: [snowpane, loader, editor],
    env: {'BUILD': meson.project_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'})
endforeach
