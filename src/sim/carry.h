#pragma once

#include "sim/world.h"

/* Moves the snow of `old` into a world that has none yet, where it counts as landed. It stays
 * where it has something to lie on, and falls elsewhere. Both must let snow settle. */
void carry_snow(struct world *world, const struct world *old);
