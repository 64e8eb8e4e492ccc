winter_deps = [pack_dep, photo_dep]

winter_kernels = []
foreach variant, args : kernel_variants
  winter_kernels += static_library('winter_' + variant, 'paint.c', 'runs.c',
    c_args: args,
    dependencies: winter_deps,
  )
endforeach

winter_dep = declare_dependency(
  link_with: static_library('winter',
    'blanket.c', 'caps.c', 'focus.c', 'footprints.c', 'frost.c', 'light.c', 'matte.c', 'pane.c',
    'glass.c', 'icicles.c', 'room.c', 'shelves.c', 'sky.c', 'still_life.c', 'survey.c',
    'textures.c', 'wash.c', 'windows.c', 'winter.c',
    c_args: '-O3',
    link_with: winter_kernels,
    dependencies: winter_deps,
  ),
  dependencies: winter_deps,
)
