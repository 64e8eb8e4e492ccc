# Each NAME.c is a libFuzzer target, which tools/fuzz runs from the samples in seeds/NAME.
fuzz_targets = {
  'container': [media_dep, dependency('glib-2.0', include_type: 'system')],
  'date': conf_dep,
  'duration': conf_dep,
  'edits': web_dep,
  'export': web_dep,
  'http': web_dep,
  'hours': settings_dep,
  'request': daemon_dep,
  'scene': scene_dep,
  'settings': settings_dep,
  'stage': [test_dep, loader_dep, player_dep],
}

foreach name, subject : fuzz_targets
  if get_option('fuzz')
    executable('fuzz-' + name, name + '.c', dependencies: subject, link_args: '-fsanitize=fuzzer')
  elif import('fs').is_dir('seeds' / name)
    # Every build tries the samples, so that a target cannot fall behind the code.
    replay = executable('replay-' + name, name + '.c', 'replay/main.c',
      dependencies: [subject, test_dep, dependency('glib-2.0', include_type: 'system')])
    test('fuzz-' + name, replay, args: meson.current_source_dir() / 'seeds' / name, timeout: 120)
  else
    static_library('fuzz-' + name, name + '.c', dependencies: subject)
  endif
endforeach
