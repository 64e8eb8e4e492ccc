meson.add_install_script('install-settings', files('snowpane.conf'), settings_dir)
