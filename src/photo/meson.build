photo_deps = [base_dep, dependency('glib-2.0', include_type: 'system')]

photo_dep = declare_dependency(
  link_with: static_library('photo',
    'photo.c',
    c_args: '-O3',
    dependencies: photo_deps,
  ),
  dependencies: photo_deps,
)
