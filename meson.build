project('snowpane', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release', 'debug=true'],
)

cc = meson.get_compiler('c')
prefix = get_option('prefix')
scene_dir = prefix / get_option('datadir') / 'snowpane' / 'scenes'
helper_dir = prefix / get_option('libexecdir') / 'snowpane'
settings_dir = prefix / get_option('sysconfdir') / 'snowpane'

add_project_arguments(
  '-D_GNU_SOURCE',
  '-D_FILE_OFFSET_BITS=64',
  # A fused multiply-add rounds differently, and a seed must give one picture on every processor.
  '-ffp-contract=off',
  '-fno-math-errno',
  '-fno-trapping-math',
  cc.get_supported_arguments(
    '-Wformat=2', '-Wmissing-prototypes', '-Wold-style-definition', '-Wpointer-arith',
    '-Wshadow', '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
  ),
  language: 'c',
)

includes = include_directories('src')
libm = cc.find_library('m')
libsystemd = dependency('libsystemd', include_type: 'system')

# Each folder may include only those before it.
subdir('src/base')
subdir('src/sandbox')
subdir('src/conf')
subdir('src/scene')
subdir('src/settings')
subdir('src/media')
subdir('src/photo')
subdir('src/stage')
subdir('src/pack')
subdir('src/loader_client')
subdir('src/sim')
subdir('src/render')
subdir('src/winter')
subdir('src/loader')
subdir('src/player')
subdir('src/video_client')
subdir('src/video')
subdir('src/output')
subdir('src/input')
subdir('src/daemon')
subdir('src/system')
subdir('src/cli')
subdir('src/preview')
subdir('src/web')

# The programs are built side by side, which is how an uninstalled snowpane finds its helpers.
snowpane = executable('snowpane', dependencies: cli_dep, install: true)
loader = executable('snowpane-load', 'src/loader/main.c', 'src/loader/confine.c',
  dependencies: [loader_dep, sandbox_dep],
  install: true, install_dir: helper_dir)
guard = executable('snowpane-guard', output_guard_sources, include_directories: includes,
  install: true, install_dir: helper_dir)
input_helper = executable('snowpane-input', dependencies: input_helper_dep,
  install: true, install_dir: helper_dir)
system_helper = executable('snowpane-system', dependencies: system_dep,
  install: true, install_dir: helper_dir)
editor = executable('snowpane-web', 'src/web/main.c', dependencies: web_dep,
  install: true, install_dir: helper_dir)
product = [snowpane, loader, guard, input_helper, system_helper, editor]
if has_video
  product += executable('snowpane-video', dependencies: video_dep,
    install: true, install_dir: helper_dir)
endif
if sdl.found()
  product += executable('snowpane-preview', dependencies: preview_dep,
    install: true, install_dir: helper_dir)
endif

run_command('ln', '-sfn', meson.project_source_root() / 'scenes',
  meson.project_build_root() / 'shipped-scenes', check: true)
install_subdir('scenes', install_dir: scene_dir, strip_directory: true)

subdir('completion')
subdir('config')
subdir('docs')
subdir('systemd')
subdir('web')
alias_target('product', product)

if get_option('tests')
  subdir('tools/teach')
  subdir('tests')
endif
