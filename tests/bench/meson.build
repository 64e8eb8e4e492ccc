executable('floor', 'floor.c', c_args: '-O3')
executable('brushing', 'brushing.c', dependencies: [loader_client_dep, player_dep])
