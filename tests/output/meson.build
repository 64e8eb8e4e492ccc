libdrm_headers = libdrm.partial_dependency(compile_args: true)

stand_in_dep = declare_dependency(
  link_whole: static_library('stand-in',
    'fake/card.c', 'fake/cec.c', 'fake/commit.c', 'fake/fbdev.c', 'fake/libdrm_changes.c',
    'fake/libdrm_queries.c', 'fake/system.c', 'viewer.c',
    dependencies: [test_dep, base_dep, libsystemd, libdrm_headers],
  ),
  link_with: output_lib,
  link_args: '-Wl,--wrap=close,--wrap=ioctl,--wrap=__ioctl_time64,--wrap=mmap64,--wrap=munmap',
  dependencies: [test_dep, base_dep, libsystemd, libdrm_headers],
)

foreach name : ['closing', 'faults', 'hotplug', 'layouts', 'memory', 'modes', 'pacing']
  test('output-' + name, executable('test-' + name, name + '.c', dependencies: stand_in_dep),
    suite: 'output', timeout: 120)
endforeach
test('output-picture',
  executable('test-picture', 'picture.c', dependencies: [stand_in_dep, engine_test_dep]),
  suite: 'output', timeout: 120)
test('output-advice', files('advice.sh'), suite: 'output')
