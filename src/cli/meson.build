cli_dep = declare_dependency(
  sources: files(
    'main.c',
    'options.c',
    'outputs.c',
    'render.c',
  ),
  dependencies: [conf_dep, show_dep, output_dep, daemon_dep],
)
