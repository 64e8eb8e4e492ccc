files_support = static_library('files-support', 'scratch.c', 'sheet.c',
  dependencies: [test_dep, media_dep],
)

foreach name : ['syntax', 'values', 'scene', 'picture', 'colour', 'masks', 'memos', 'svg', 'text', 'lettering', 'offers_file', 'wording']
  test(name,
    executable('test-' + name, name + '.c',
      link_with: files_support,
      dependencies: [test_dep, media_dep, dependency('pangocairo', include_type: 'system')],
    ),
    suite: 'files',
    timeout: 120,
  )
endforeach

# A sanitizer's own memory would swamp the figure.
if get_option('b_sanitize') == 'none'
  test('large',
    executable('test-large', 'large.c',
      link_with: files_support,
      dependencies: [test_dep, media_dep, dependency('libjpeg')],
    ),
    suite: 'files',
    timeout: 120,
  )
endif
