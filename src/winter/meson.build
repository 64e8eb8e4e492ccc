winter_deps = [stage_dep, photo_dep]

winter_dep = declare_dependency(
  link_with: static_library('winter',
    'caps.c', 'focus.c', 'light.c', 'paint.c', 'pane.c', 'room.c', 'runs.c', 'sky.c', 'snow.c',
    'survey.c', 'wash.c', 'windows.c', 'winter.c',
    c_args: '-O3',
    dependencies: winter_deps,
  ),
  dependencies: winter_deps,
)
