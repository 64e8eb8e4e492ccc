libconfig = dependency('libconfig', include_type: 'system')

conf_dep = declare_dependency(
  link_with: static_library('conf',
    'colour.c', 'conf.c', 'date.c', 'date_parse.c', 'date_rules.c',
    'duration.c', 'file.c', 'getters.c', 'hours.c',
    'key_types.c', 'keys.c', 'lexer.c', 'moment.c', 'period.c', 'period_keys.c', 'plain.c',
    'shop.c', 'source.c', 'syntax.c', 'wall.c', 'words.c',
    dependencies: [base_dep, libconfig],
  ),
  dependencies: base_dep,
)
