embree = cc.find_library('embree4', required: false)
if not embree.found()
  embree = cc.find_library('embree3', required: false, disabler: true)
endif

invention_dep = declare_dependency(
  link_with: static_library('invention',
    'car.c', 'country.c', 'house.c', 'land.c', 'openings.c', 'places.c', 'plants.c', 'room.c',
    'shapes.c', 'surface.c', 'things.c', 'trace.c',
    dependencies: [photo_deps, embree],
  ),
  include_directories: include_directories('..'),
  dependencies: [photo_deps, embree],
)
executable('invent', 'invent.c', dependencies: invention_dep)
