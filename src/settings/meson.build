settings_dep = declare_dependency(
  link_with: static_library('settings',
    'calendar.c', 'connector.c', 'keys.c', 'playlist.c', 'proof.c', 'schedule.c', 'screens.c',
    'seasons.c', 'settings.c', 'values.c',
    dependencies: conf_dep,
  ),
  dependencies: conf_dep,
)
