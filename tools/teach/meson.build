embree = cc.find_library('embree4', required: false)
if not embree.found()
  embree = cc.find_library('embree3', required: false, disabler: true)
endif

invention_deps = [photo_deps, embree, dependency('cairo', include_type: 'system')]
invention_dep = declare_dependency(
  link_with: static_library('invention',
    'car.c', 'country.c', 'cycles.c', 'fittings.c', 'house.c', 'land.c', 'openings.c', 'people.c',
    'places.c', 'plants.c', 'posts.c', 'roofs.c', 'room.c', 'shapes.c', 'shore.c', 'signs.c',
    'surface.c', 'things.c', 'trace.c',
    dependencies: invention_deps,
  ),
  include_directories: include_directories('..'),
  dependencies: invention_deps,
)
executable('invent', 'invent.c', dependencies: invention_dep)
