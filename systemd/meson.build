unit_dir = prefix / 'lib' / 'systemd' / 'system'
places = {
  'BINDIR': prefix / get_option('bindir'),
  'HELPER_DIR': helper_dir,
  'SETTINGS_DIR': settings_dir,
}
foreach name : ['snowpane.service', 'snowpane-web.service', 'snowpane-pair.service']
  configure_file(input: name + '.in', output: name, configuration: places, install_dir: unit_dir)
endforeach
install_data('snowpane-web.socket', install_dir: unit_dir)

# These give the settings to the editor, so only its package installs them.
configure_file(input: 'snowpane-web.tmpfiles.in', output: 'snowpane-web.tmpfiles',
  configuration: places)
