engine_test_dep = declare_dependency(
  link_with: static_library('engine_fixture', 'fixture.c', 'screen.c',
    dependencies: [test_dep, loader_dep, show_dep],
  ),
  dependencies: [test_dep, loader_dep, show_dep],
)

wrapped = {
  'load': '-Wl,--wrap=path_of_helper',
  'memory': '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=simd_is_wide',
}
engine_tests = {}
foreach name : ['drawing', 'flakes', 'generated', 'head_start', 'load', 'memory', 'pile', 'steady', 'timing',
  'validate']
  engine_tests += {name: executable('engine-' + name, name + '.c',
    name == 'validate' ? files('../fuzz/stage.c') : [],
    dependencies: engine_test_dep,
    link_args: wrapped.get(name, []),
  )}
  if name != 'steady'
    test(name, engine_tests[name], suite: 'engine', timeout: 120)
  endif
endforeach

test('many generated', engine_tests['generated'], args: ['100', '500'], suite: 'slow', timeout: 1800)
foreach scene : ['autumn', 'greeting', 'shop-window', 'village']
  test('a week of ' + scene, engine_tests['steady'],
    args: [meson.project_source_root() / 'scenes' / scene / 'scene.cfg', '24', '168'],
    suite: 'slow',
    timeout: 3600,
  )
endforeach

# tools/test installs it. A package build does without.
if find_program('ffmpeg', native: true, required: false).found()
  test('render', files('render.sh'), env: {'BUILD': meson.project_build_root()}, suite: 'engine', timeout: 300)
endif
test('limits', files('limits.sh'), env: {'BUILD': meson.project_build_root()}, suite: 'slow', timeout: 300)
test('sandbox',
  executable('engine-sandbox', 'sandbox.c',
    link_with: files_support,
    dependencies: [test_dep, sandbox_dep, dependency('threads')],
  ),
  suite: 'engine',
)
