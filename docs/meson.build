scdoc = find_program('scdoc', native: true)

foreach page : ['snowpane.1', 'snowpane-scene.5', 'snowpane.conf.5']
  custom_target(page,
    input: page + '.scd',
    output: page,
    command: ['sh', '-c', 'cat "$0" && "$1"', files('preamble.roff'), scdoc],
    feed: true,
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man' + page.split('.')[-1],
  )
endforeach
