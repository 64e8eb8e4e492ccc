libconfig = dependency('libconfig', include_type: 'system')

conf_dep = declare_dependency(
  link_with: static_library('conf',
    'colour.c', 'conf.c', 'date.c', 'duration.c', 'file.c', 'getters.c', 'hours.c',
    'key_types.c', 'keys.c', 'lexer.c', 'shop.c', 'source.c', 'syntax.c', 'words.c',
    dependencies: [base_dep, libconfig],
  ),
  dependencies: base_dep,
)
