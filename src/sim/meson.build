sim_sources = files(
  'blanket.c', 'brush.c', 'carry.c', 'clearance.c', 'debris.c', 'drifters.c', 'effects.c', 'flakes.c',
  'flakes_create.c', 'flight.c', 'forecast.c', 'glow.c', 'head_start.c', 'mote.c', 'pile.c', 'rain.c',
  'rooms.c', 'settle.c', 'shedding.c', 'sim.c', 'sparks.c', 'swarms.c', 'wind.c',
)
sim_kernel_sources = files('drift.c')

sim_kernels = []
foreach variant, args : kernel_variants
  sim_kernels += static_library('sim_' + variant, sim_kernel_sources,
    c_args: args,
    dependencies: stage_dep,
  )
endforeach

sim_dep = declare_dependency(
  link_with: static_library('sim', sim_sources,
    link_with: sim_kernels,
    dependencies: stage_dep,
  ),
  dependencies: stage_dep,
)
