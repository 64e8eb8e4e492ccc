cjson = dependency('libcjson', include_type: 'system')
daemon_needs = [conf_dep, show_dep, output_dep, input_dep, libsystemd, cjson]

daemon_dep = declare_dependency(
  link_with: static_library('daemon',
    'answers.c', 'control.c', 'daemon.c', 'endpoint.c', 'fetch.c', 'hours.c', 'pane.c',
    'panes.c', 'reload.c', 'request.c', 'schedule.c', 'settings.c', 'settings_schedule.c',
    'status.c', 'touch.c', 'wallclock.c',
    dependencies: daemon_needs,
  ),
  dependencies: daemon_needs,
)
