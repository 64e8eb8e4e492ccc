foreach name : ['hours', 'schedule', 'settings']
  test(name, executable('test-' + name, name + '.c', dependencies: [settings_dep, test_dep]),
    suite: 'settings')
endforeach
