cmocka = dependency('cmocka', include_type: 'system')
test_dep = declare_dependency(
  dependencies: cmocka,
  include_directories: include_directories('.'),
  compile_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
)

add_test_setup('usual', is_default: true,
  env: {'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp'})

test('source-layout', files('source/layout.sh'))

subdir('files')
subdir('settings')
subdir('keys')
subdir('released')
subdir('photo')
subdir('engine')
subdir('output')
subdir('daemon')
subdir('card')
subdir('video')
subdir('preview')
subdir('web')
subdir('fuzz')
subdir('bench')
