render_sources = files('air_capacity.c', 'aurora.c', 'clips.c', 'fallen.c', 'footage.c', 'glows.c',
  'renderer.c', 'stamps.c', 'thaw.c', 'words.c')
render_kernel_sources = files('air.c', 'aurora_row.c', 'batch.c', 'compose.c', 'crossfade.c', 'mix.c',
  'shade.c', 'standing.c', 'thaw_tile.c')

render_kernels = []
foreach variant, args : kernel_variants
  render_kernels += static_library('render_' + variant, render_kernel_sources,
    c_args: args,
    dependencies: sim_dep,
  )
endforeach

render_dep = declare_dependency(
  link_with: static_library('render', render_sources,
    link_with: render_kernels,
    dependencies: sim_dep,
  ),
  dependencies: sim_dep,
)
