settings_dep = declare_dependency(
  link_with: static_library('settings',
    'hours.c', 'schedule.c', 'settings.c', 'settings_schedule.c',
    dependencies: conf_dep,
  ),
  dependencies: conf_dep,
)
