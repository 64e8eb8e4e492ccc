scene_dep = declare_dependency(
  link_with: static_library('scene',
    'defaults.c', 'geometry.c', 'keys.c', 'object.c', 'reader.c', 'scene.c',
    dependencies: conf_dep,
  ),
  dependencies: conf_dep,
)
