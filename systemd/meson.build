configure_file(
  input: 'snowpane.service.in',
  output: 'snowpane.service',
  configuration: {'BINDIR': prefix / get_option('bindir')},
  install_dir: prefix / 'lib' / 'systemd' / 'system',
)
