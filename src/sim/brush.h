#pragma once

#include "sim/world.h"

/* Sweeps the snow from under a finger that moves between two points of the grid. */
void brush_stroke(struct world *world, struct point from, struct point to);
