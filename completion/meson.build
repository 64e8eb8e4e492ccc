configure_file(
  input: 'snowpane.bash',
  output: 'snowpane',
  configuration: {'SCENE_DIR': scene_dir},
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
