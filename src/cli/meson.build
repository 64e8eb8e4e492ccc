cli_dep = declare_dependency(
  sources: files(
    'animation.c',
    'check.c',
    'main.c',
    'options.c',
    'outputs.c',
    'preview.c',
    'progress.c',
    'remote.c',
    'render.c',
    'run.c',
    'schedule.c',
    'schema.c',
    'screenshot.c',
    'status.c',
  ),
  dependencies: [conf_dep, show_dep, output_dep, daemon_dep],
)
