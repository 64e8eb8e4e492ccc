# The editor's page: a flat folder of ES modules, and the engine as WebAssembly.
page = []
page_dir = get_option('datadir') / 'snowpane' / 'web'
tsc = find_program('tsc', native: true, required: get_option('page'))
clang = find_program('clang', native: true, required: get_option('page'))
if not tsc.found() or not clang.found()
  subdir_done()
endif

wasm_target = ['--target=wasm32-wasi', '-msimd128']
wasm_link = wasm_target + ['-nostartfiles', '-Wl,--no-entry,--strip-all,-z,stack-size=1048576']
wasm_works = run_command(clang, wasm_link, '-x', 'c', '/dev/null', '-o',
  meson.current_build_dir() / 'empty.wasm', check: false).returncode() == 0
run_command('rm', '-f', meson.current_build_dir() / 'empty.wasm', check: true)
if not get_option('page').require(wasm_works,
  error_message: 'the page needs lld, wasi-libc and libclang-rt-dev-wasm32').allowed()
  subdir_done()
endif

wasm_compiler = generator(clang,
  arguments: wasm_target + ['-O3', '-std=gnu11', '-D_GNU_SOURCE', '-ffp-contract=off',
    '-fno-math-errno', '-Wall', '-I' + meson.current_source_dir() / 'engine',
    '-I' + meson.project_source_root() / 'src', '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@',
    '-o', '@OUTPUT@'] + (get_option('werror') ? ['-Werror'] : []),
  output: '@PLAINNAME@.o',
  depfile: '@PLAINNAME@.d',
)
engine_sources = [files('engine.c', '../src/base/pages.c', '../src/base/view.c',
  '../src/stage/stage.c'), sim_sources, sim_kernel_sources, render_sources, render_kernel_sources,
  player_sources]
page += custom_target('engine.wasm',
  input: wasm_compiler.process(engine_sources, preserve_path_from: meson.project_source_root()),
  output: 'engine.wasm',
  command: [clang, wasm_link, '@INPUT@', '-o', '@OUTPUT@'],
  install: true,
  install_mode: 'rw-r--r--',
  install_dir: page_dir,
)

fs = import('fs')
foreach name : ['index.html', 'icon.svg', 'base.css', 'controls.css', 'editor.css', 'pages.css']
  page += fs.copyfile(name, install: true, install_dir: page_dir)
endforeach

module_sources = []
modules = []
foreach name : [
  'add', 'api', 'background', 'calendar', 'colours', 'controls', 'devices', 'dom', 'draft',
  'draft_bar', 'editor', 'engine', 'files', 'fonts', 'footage', 'gallery', 'geometry', 'handles', 'home',
  'hours', 'icons', 'inspector', 'lazy_image', 'live', 'machine', 'main', 'notice', 'offers', 'period',
  'playlist', 'preview', 'retouch', 'scene_actions', 'schema', 'schema_form', 'screen',
  'settings_pages', 'sheets', 'things', 'value', 'weather', 'week', 'words', 'workbench',
]
  module_sources += 'src' / name + '.ts'
  modules += name + '.js'
endforeach
page += custom_target('modules',
  input: ['tsconfig.json', module_sources],
  output: modules,
  command: [tsc, '--project', '@INPUT0@', '--outDir', '@OUTDIR@'],
  install: true,
  install_dir: page_dir,
)

alias_target('page', page)
product += page
