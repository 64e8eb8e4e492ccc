cjson = dependency('libcjson', include_type: 'system')
daemon_needs = [
  settings_dep, pack_dep, loader_client_dep, video_client_dep, output_dep, input_dep, libsystemd, cjson,
]

daemon_dep = declare_dependency(
  link_with: static_library('daemon',
    'ask.c', 'fingerprint.c', 'interlude.c',
    'answers.c', 'cache.c', 'catalogue.c', 'changeover.c', 'choice.c', 'clock_trust.c', 'control.c', 'daemon.c', 'endpoint.c',
    'last_good.c', 'loads.c', 'pane.c', 'panes.c', 'reload.c', 'request.c', 'settings_copy.c',
    'settings_loader.c', 'state_file.c', 'status.c', 'touch.c', 'wallclock.c', 'watcher.c',
    dependencies: daemon_needs,
  ),
  dependencies: daemon_needs,
)
