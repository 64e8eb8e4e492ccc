video_client_dep = declare_dependency(
  link_with: static_library('video_client', 'video.c', 'videos.c', dependencies: player_dep),
  dependencies: player_dep,
)
