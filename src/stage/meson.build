stage_dep = declare_dependency(
  link_with: static_library('stage',
    'budget.c', 'flake_kinds.c', 'image.c', 'load.c', 'pack.c', 'pack_backdrop.c', 'plain.c',
    'round_flakes.c', 'stage.c', 'validate.c',
    dependencies: scene_dep,
  ),
  dependencies: scene_dep,
)
