files_support = static_library('files-support', 'scratch.c', 'sheet.c',
  dependencies: [test_dep, media_dep],
)

foreach name : ['syntax', 'values', 'scene', 'picture', 'svg', 'text']
  test(name,
    executable('test-' + name, name + '.c',
      link_with: files_support,
      dependencies: [test_dep, media_dep],
    ),
    suite: 'files',
    timeout: 120,
  )
endforeach
