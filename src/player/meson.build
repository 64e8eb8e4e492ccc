libpng = dependency('libpng', include_type: 'system')

player_sources = files('fade.c', 'player.c')

player_dep = declare_dependency(
  link_with: static_library('player', 'png.c', player_sources,
    implicit_include_directories: false, # or <png.h> would be ours
    dependencies: [render_dep, libpng],
  ),
  dependencies: render_dep,
)
