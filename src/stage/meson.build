stage_dep = declare_dependency(
  link_with: static_library('stage', 'budget.c', 'stage.c', 'validate.c', 'validate_words.c',
    dependencies: base_dep),
  dependencies: base_dep,
)
