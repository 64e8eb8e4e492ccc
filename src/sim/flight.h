/* How debris moves, and where it ends. */
#pragma once

#include "sim/world.h"

/* Early in a tick. Many specks would each wait for memory, so this fetches it for them all. */
void flight_prepare(const struct world *world);
/* Moves it, and lets a gust lift powder off the crests. */
void flight_tick(struct world *world);
/* That a grain is lifted in a tick. */
float flight_powder_chance(struct wind wind);
