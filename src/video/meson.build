video_libraries = []
has_video = true
foreach name : ['libavcodec', 'libavformat', 'libavutil', 'libswscale', 'libwebpdemux', 'libwebp']
  video_libraries += dependency(name, required: get_option('video'), include_type: 'system')
  has_video = has_video and video_libraries[-1].found()
endforeach

video_dep = declare_dependency(
  sources: files('codec.c', 'converter.c', 'main.c', 'movie.c', 'play.c', 'webp.c'),
  dependencies: [media_dep, stage_dep, video_libraries,
    dependency('glib-2.0', include_type: 'system'), dependency('lcms2', include_type: 'system')],
)
