winter_deps = [pack_dep, photo_dep]

# gcc would turn clamps into a maze of branches, and then leave their loops as they are.
straight_args = cc.get_id() == 'gcc' ? ['-fno-thread-jumps'] : []

winter_kernels = []
foreach variant, args : kernel_variants
  winter_kernels += static_library('winter_' + variant, 'flecks.c', 'halos.c', 'paint.c', 'runs.c',
    'unmix.c', 'view.c',
    c_args: args + straight_args,
    dependencies: winter_deps,
  )
endforeach

winter_dep = declare_dependency(
  link_with: static_library('winter',
    'bank.c', 'blanket.c', 'boughs.c', 'cabin.c', 'caps.c', 'cores.c', 'drifts.c', 'eave.c', 'festoon.c',
    'fir.c', 'floodlights.c', 'focus.c', 'footprints.c', 'forest.c', 'frost.c', 'glass.c', 'lamps.c', 'lantern.c', 'layout.c', 'light.c',
    'matte.c', 'pane.c', 'props.c', 'room.c', 'scenery.c', 'screens.c', 'shelves.c', 'sky.c', 'still_life.c', 'street_tree.c', 'survey.c',
    'textures.c', 'timber.c', 'trim.c', 'twinkles.c', 'wash.c', 'windows.c', 'winter.c',
    c_args: ['-O3'] + straight_args,
    link_with: winter_kernels,
    dependencies: winter_deps,
  ),
  dependencies: winter_deps,
)
