scene_dep = declare_dependency(
  link_with: static_library('scene',
    'fields.c', 'geometry.c', 'keys.c', 'object.c', 'rules.c', 'scene.c', 'signs.c', 'swarm.c',
    'values.c',
    dependencies: conf_dep,
  ),
  dependencies: conf_dep,
)
