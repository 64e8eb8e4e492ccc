street = static_library('street', 'street.c', dependencies: [photo_dep, cairo])

foreach name : ['mending', 'setting', 'seeing', 'correcting', 'hedging']
  test(name,
    executable('photo-' + name, name + '.c',
      link_with: street,
      dependencies: [test_dep, photo_dep, cairo],
    ),
    suite: 'photo',
    timeout: 120,
  )
endforeach

test('map', files('map.sh'), env: {'BUILD': meson.project_build_root()}, suite: 'photo', timeout: 120)

test('invented', executable('photo-invented', 'invented.c', dependencies: [test_dep, photo_dep, invention_dep]),
  suite: 'photo', timeout: 120)
