photo_deps = [base_dep, dependency('glib-2.0', include_type: 'system')]

photo_kernels = []
foreach variant, args : kernel_variants
  photo_kernels += static_library('photo_' + variant, 'convolve.c',
    c_args: args,
    dependencies: base_dep,
  )
endforeach

# The compiler does not report what .incbin reads, so its file is copied whenever that changes.
net_weights = custom_target(input: ['weights.S', 'net.weights'], output: 'weights.S',
  command: ['cp', '@INPUT0@', '@OUTPUT@'])

photo_dep = declare_dependency(
  link_with: static_library('photo',
    'cars.c', 'census.c', 'clutter.c', 'correct.c', 'dab.c', 'faces.c', 'foliage.c', 'gaps.c', 'ground.c', 'guess.c', 'hedge.c', 'horizon.c', 'kind.c', 'lamps.c',
    'ledges.c', 'lettering.c', 'lines.c', 'look.c', 'margins.c', 'net.c', 'outline.c', 'paint.c', 'panes.c', 'path.c',
    'photo.c', 'plane.c', 'regions.c', 'scratch.c', 'segments.c', 'sky.c', 'slots.c', 'stroke.c', 'subject.c',
    'surfaces.c', 'water.c', 'windows.c', net_weights,
    c_args: ['-O3', '-DWEIGHTS="@0@"'.format(meson.current_source_dir() / 'net.weights')],
    link_with: photo_kernels,
    dependencies: photo_deps,
  ),
  dependencies: photo_deps,
)
