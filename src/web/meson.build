web_needs = [
  daemon_dep, scene_dep,
  dependency('fontconfig', include_type: 'system'),
  dependency('glib-2.0', include_type: 'system'),
  dependency('libarchive', include_type: 'system'),
  dependency('libdeflate', include_type: 'system'),
  dependency('libmicrohttpd', include_type: 'system'),
  dependency('libsodium', include_type: 'system'),
]

web_dep = declare_dependency(
  link_with: static_library('web',
    'api_access.c', 'api_drafts.c', 'api_fonts.c', 'api_pictures.c', 'api_scenes.c', 'api_system.c',
    'api_week.c', 'api_window.c',
    'call.c', 'command_files.c', 'command_pair.c', 'command_serve.c', 'disk.c', 'draft.c',
    'edits.c', 'exchange.c', 'export.c', 'guard.c', 'import.c', 'json.c', 'network.c',
    'notation.c', 'notice.c', 'page.c', 'pairing.c', 'pictures.c', 'publish.c', 'reading.c',
    'refusal.c', 'routes.c', 'scenes.c', 'server.c', 'site.c', 'splice.c', 'title.c',
    'uploads.c', 'workers.c', cli_shared_sources,
    dependencies: web_needs,
  ),
  dependencies: web_needs,
)
