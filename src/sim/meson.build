sim_kernels = []
foreach variant, args : kernel_variants
  sim_kernels += static_library('sim_' + variant, 'drift.c', c_args: args, dependencies: stage_dep)
endforeach

sim_dep = declare_dependency(
  link_with: static_library('sim',
    'blanket.c', 'brush.c', 'carry.c', 'clearance.c', 'debris.c', 'effects.c', 'flakes.c',
    'flakes_create.c', 'flight.c', 'forecast.c', 'glow.c', 'head_start.c', 'pile.c', 'settle.c',
    'sim.c', 'wind.c',
    link_with: sim_kernels,
    dependencies: stage_dep,
  ),
  dependencies: stage_dep,
)
