system_dep = declare_dependency(
  sources: files(
    'answer.c', 'clock.c', 'main.c', 'radio.c', 'setup.c', 'store.c', 'trial.c', 'zone.c',
  ),
  dependencies: [conf_dep, daemon_dep],
)
