test('released',
  executable('test-released', 'read.c', dependencies: [scene_dep, settings_dep, test_dep]))
