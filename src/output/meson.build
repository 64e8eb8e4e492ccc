libdrm = dependency('libdrm', version: '>=2.4.114', include_type: 'system')
libudev = dependency('libudev', include_type: 'system')

# The tests link this with stand-ins for libdrm and for the library below.
output_lib = static_library('output',
  'backend.c', 'fbdev.c', 'frame_scheduler.c', 'headless.c', 'lifetime.c', 'output.c',
  'scan.c',
  'cec/adapter.c', 'cec/cec.c', 'cec/tv.c',
  'kms/buffer.c', 'kms/card.c', 'kms/commit.c', 'kms/connectors.c', 'kms/flip.c',
  'kms/kms.c', 'kms/layout.c', 'kms/list.c', 'kms/modes.c', 'kms/object.c', 'kms/output.c',
  dependencies: [base_dep, libsystemd, libdrm.partial_dependency(compile_args: true)],
)
output_system_lib = static_library('output-system',
  'devices.c', 'timer.c', 'console/chord.c', 'console/console.c', 'console/idle.c',
  'console/keyboards.c', 'console/state.c',
  dependencies: [base_dep, libsystemd, libudev],
)

output_dep = declare_dependency(
  link_with: [output_lib, output_system_lib],
  dependencies: [base_dep, libsystemd, libdrm, libudev],
)
output_guard_sources = files('console/guard.c', 'console/state.c')
