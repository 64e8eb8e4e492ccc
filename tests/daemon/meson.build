# A source file here takes the place of the library's file that has the same functions.
test('daemon-input',
  executable('test-input', 'input.c', dependencies: [input_dep, engine_test_dep],
    link_args: '-Wl,--wrap=path_of_helper,--wrap=flakes_stir'))
test('daemon-panes',
  executable('test-panes', 'panes.c', dependencies: [daemon_dep, test_dep],
    link_args: '-Wl,--wrap=player_touch'))
test('daemon-clock',
  executable('test-clock', 'clock.c', dependencies: [daemon_dep, test_dep],
    link_args: '-Wl,--wrap=fopen64,--wrap=access,--wrap=adjtimex,--wrap=___adjtimex64'))
clocked = executable('snowpane-clocked', 'stand_in_wallclock.c', dependencies: cli_dep)

programs = {'BUILD': meson.project_build_root(), 'CLOCKED': clocked.full_path()}
foreach name : ['service', 'screens', 'reload', 'control', 'cache', 'calendar', 'check', 'stale', 'state',
  'deadline', 'fade', 'timetable', 'uptime']
  test('daemon-' + name, files(name + '.sh'), env: programs, timeout: 300)
endforeach
test('daemon-endurance', files('endurance.sh'), env: programs, timeout: 900, suite: 'slow')
