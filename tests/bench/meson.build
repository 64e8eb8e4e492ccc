executable('floor', 'floor.c', c_args: '-O3')
executable('brushing', 'brushing.c', dependencies: show_dep)
