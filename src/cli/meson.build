# The editor's program has these too.
cli_shared_sources = files('json_schema.c', 'options.c')

cli_dep = declare_dependency(
  sources: cli_shared_sources + files(
    'animation.c',
    'check.c',
    'editor.c',
    'main.c',
    'map.c',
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
    'target.c',
  ),
  dependencies: [conf_dep, player_dep, output_dep, daemon_dep],
)
