photo_deps = [base_dep, dependency('glib-2.0', include_type: 'system')]

photo_dep = declare_dependency(
  link_with: static_library('photo',
    'correct.c', 'dab.c', 'edges.c', 'faces.c', 'foliage.c', 'ground.c', 'horizon.c', 'kind.c',
    'ledges.c', 'lettering.c', 'lines.c', 'look.c', 'outline.c', 'paint.c', 'palette.c', 'panes.c',
    'path.c', 'photo.c', 'plane.c', 'regions.c', 'roofs.c', 'sashes.c',
    'scratch.c', 'segments.c', 'sky.c',
    'sky_fringe.c', 'stroke.c', 'subject.c', 'windows.c',
    c_args: '-O3',
    dependencies: photo_deps,
  ),
  dependencies: photo_deps,
)
