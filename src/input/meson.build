input_dep = declare_dependency(
  link_with: static_library('input', 'input.c', 'pointers.c', dependencies: [base_dep, libsystemd]),
  dependencies: [base_dep, libsystemd],
)

input_helper_dep = declare_dependency(
  sources: files('helper.c'),
  dependencies: [
    base_dep,
    dependency('libinput', include_type: 'system'),
    dependency('libudev', include_type: 'system'),
  ],
)
