engine_test_dep = declare_dependency(
  link_with: static_library('engine_fixture', 'fixture.c', 'painted.c', 'screen.c',
    dependencies: [test_dep, loader_dep, player_dep],
  ),
  dependencies: [test_dep, loader_dep, player_dep],
)

wrapped = {
  'load': '-Wl,--wrap=child_start,--wrap=g_thread_try_new',
  'memory': '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=simd_is_wide',
}
engine_tests = {}
foreach name : ['blanket', 'clear', 'depth', 'drawing', 'fade', 'flakes', 'generated', 'head_start', 'load', 'memory', 'pile', 'steady', 'timing',
  'far', 'offers', 'swarms', 'validate', 'winter', 'winter_crop', 'winter_light',
  'winter_scenery', 'winter_sky', 'winter_snow', 'winter_view', 'words']
  engine_tests += {name: executable('engine-' + name, name + '.c',
    name == 'validate' ? files('../fuzz/stage.c') : [],
    c_args: '-DLOADER="@0@"'.format(loader.full_path()),
    dependencies: engine_test_dep,
    link_with: files_support,
    link_args: wrapped.get(name, []),
  )}
  if name != 'steady'
    test(name, engine_tests[name], suite: 'engine', timeout: 120)
  endif
endforeach

test('a thousand fades', engine_tests['fade'], args: '1000', suite: 'slow', timeout: 600)
test('many generated', engine_tests['generated'], args: ['100', '500'], suite: 'slow', timeout: 1800)
foreach scene : ['autumn', 'greeting', 'shop-window', 'village']
  test('a week of ' + scene, engine_tests['steady'],
    args: [meson.project_source_root() / 'scenes' / scene / 'scene.cfg', '24', '168'],
    suite: 'slow',
    timeout: 3600,
  )
endforeach

foreach name : ['animations', 'limits', 'loading', 'logo', 'pictures', 'render', 'scenes', 'signs', 'wasm']
  test(name, files(name + '.sh'),
    env: {'BUILD': meson.project_build_root()},
    suite: name == 'limits' ? 'slow' : 'engine',
    timeout: 300,
  )
endforeach
test('seeds', executable('engine-seeds', 'seeds.c', dependencies: render_dep), suite: 'engine', timeout: 120)
test('sandbox',
  executable('engine-sandbox', 'sandbox.c',
    link_with: files_support,
    dependencies: [test_dep, sandbox_dep, dependency('threads')],
  ),
  suite: 'engine',
)
if (cc.get_id() == 'gcc' and host_machine.cpu_family() == 'x86_64' and
    get_option('b_sanitize') == 'none' and not get_option('b_coverage'))
  test('vectorised', files('vectorised.sh'), args: winter_kernels[-1], suite: 'engine')
endif
