libseccomp = dependency('libseccomp', version: '>=2.5', include_type: 'system')

sandbox_dep = declare_dependency(
  link_with: static_library('sandbox', 'allowance.c', 'codecs.c', 'filter.c', 'runner.c',
    'sandbox.c', 'warden.c',
    dependencies: [base_dep, libseccomp],
  ),
  dependencies: base_dep,
)
