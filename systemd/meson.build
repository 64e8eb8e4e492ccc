configure_file(
  input: 'snowpane.service.in',
  output: 'snowpane.service',
  configuration: {'BINDIR': prefix / get_option('bindir'), 'HELPER_DIR': helper_dir},
  install_dir: prefix / 'lib' / 'systemd' / 'system',
)
