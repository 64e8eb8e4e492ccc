pack_dep = declare_dependency(
  link_with: static_library('pack',
    'backdrop.c', 'flake_kinds.c', 'image.c', 'pack.c', 'plain.c', 'round_flakes.c',
    dependencies: [scene_dep, stage_dep],
  ),
  dependencies: [scene_dep, stage_dep],
)
