configure_file(output: 'build_config.h', configuration: {
  'SNOWPANE_VERSION': '"@0@"'.format(meson.project_version()),
  'SNOWPANE_PREFIX': '"@0@"'.format(prefix),
  'SNOWPANE_SETTINGS': '"@0@"'.format(settings_dir / 'snowpane.conf'),
  'SNOWPANE_SCENE_DIR': '"@0@"'.format(scene_dir),
  'SNOWPANE_HELPER_DIR': '"@0@"'.format(helper_dir),
})

base_dep = declare_dependency(
  link_with: static_library('base',
    'child.c', 'log.c', 'paths.c', 'problem.c', 'view.c',
    include_directories: includes,
  ),
  include_directories: includes,
  dependencies: libm,
)
