foreach name : has_video ? ['daemon', 'loops', 'render'] : []
  test('video-' + name, files(name + '.sh'),
    env: {'BUILD': meson.project_build_root()},
    suite: name == 'loops' ? 'slow' : 'video',
    timeout: 600,
  )
endforeach
