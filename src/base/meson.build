# The second variant of the hot loops; see simd.h. NEON flushes denormals, so GCC uses it for
# floats only when told that this is acceptable.
wide_args = {
  'x86_64': ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt'],
  'arm': ['-march=armv7-a', '-mfpu=neon', '-funsafe-math-optimizations', '-fno-associative-math'],
}.get(host_machine.cpu_family(), [])
kernel_variants = {'baseline': ['-O3']}
if wide_args.length() > 0
  kernel_variants += {'wide': ['-O3', '-DWIDE_VARIANT'] + wide_args}
endif

configure_file(output: 'build_config.h', configuration: {
  'SNOWPANE_VERSION': '"@0@"'.format(meson.project_version()),
  'SNOWPANE_HAS_WIDE': kernel_variants.has_key('wide').to_int(),
  'SNOWPANE_PREFIX': '"@0@"'.format(prefix),
  'SNOWPANE_SETTINGS': '"@0@"'.format(settings_dir / 'snowpane.conf'),
  'SNOWPANE_SCENE_DIR': '"@0@"'.format(scene_dir),
  'SNOWPANE_PAGE_DIR': '"@0@"'.format(prefix / get_option('datadir') / 'snowpane' / 'web'),
  'SNOWPANE_HELPER_DIR': '"@0@"'.format(helper_dir),
})

base_dep = declare_dependency(
  link_with: static_library('base',
    'atomic_file.c', 'child.c', 'digest.c', 'file_list.c', 'log.c', 'pages.c', 'paths.c', 'problem.c',
    'simd.c', 'view.c', 'watch.c',
    include_directories: includes,
    dependencies: libsystemd,
  ),
  include_directories: includes,
  dependencies: [libm, libsystemd],
)
