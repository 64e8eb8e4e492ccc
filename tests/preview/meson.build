if sdl.found()
  test('preview', find_program('preview.sh'), args: snowpane, suite: 'preview', timeout: 180)
endif
