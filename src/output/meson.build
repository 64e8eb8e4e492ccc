output_dep = declare_dependency(
  link_with: static_library('output',
    'alarm.c', 'backend.c', 'headless.c', 'pace.c', 'screen.c',
    dependencies: [base_dep, libsystemd],
  ),
  dependencies: [base_dep, libsystemd],
)
