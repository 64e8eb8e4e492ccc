cli_dep = declare_dependency(
  sources: files(
    'animation.c',
    'main.c',
    'options.c',
    'outputs.c',
    'progress.c',
    'render.c',
  ),
  dependencies: [conf_dep, show_dep, output_dep, daemon_dep],
)
