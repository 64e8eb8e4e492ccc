input_needs = [base_dep, libsystemd, libudev]
input_dep = declare_dependency(
  link_with: static_library('input', 'input.c', 'pointers.c', dependencies: input_needs,
    link_with: output_system_lib),
  dependencies: input_needs,
)

input_helper_dep = declare_dependency(
  sources: files('helper.c'),
  dependencies: [base_dep, libudev, dependency('libinput', include_type: 'system')],
)
