loader_client_dep = declare_dependency(
  link_with: static_library('loader_client', 'load.c', 'memos.c',
    dependencies: [conf_dep, stage_dep]),
  dependencies: [conf_dep, stage_dep],
)
