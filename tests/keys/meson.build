# The system's own, which is the one that sees python3-jsonschema.
python = find_program('/usr/bin/python3', 'python3', native: true)
keys_read = executable('keys-read', 'read.c', dependencies: [scene_dep, settings_dep, cjson])

foreach name : ['manual', 'schema']
  test('keys-' + name, python, args: ['-B', files(name + '.py')], depends: [snowpane, keys_read],
    env: {'SNOWPANE': snowpane.full_path(), 'READ': keys_read.full_path()}, timeout: 300)
endforeach

test('keys-problem',
  executable('test-problem', 'problem.c', dependencies: [loader_client_dep, scene_dep, test_dep],
    link_with: files_support, link_args: '-Wl,--wrap=path_of_helper'),
  env: {'LOADER': loader.full_path()}, depends: loader, timeout: 120)
