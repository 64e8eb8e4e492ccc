foreach name : ['dates', 'hours', 'schedule', 'seasons', 'settings']
  test(name, executable('test-' + name, name + '.c',
    dependencies: [settings_dep, test_dep, dependency('libdrm', include_type: 'system')]),
    suite: 'settings')
endforeach
