sdl = dependency('sdl2', version: '>=2.0.22', include_type: 'system',
  required: get_option('preview'))

preview_dep = declare_dependency(
  sources: files('caption.c', 'main.c', 'rehearsal.c', 'window.c'),
  dependencies: [pack_dep, loader_client_dep, settings_dep, video_client_dep, sdl,
    dependency('pangocairo', include_type: 'system')],
)
