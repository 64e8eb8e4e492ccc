/* How far a flake can fall from anywhere before it might meet something. */
#pragma once

#include "sim/pile.h"

/* In cells, across or down, whichever is more; at most 255. */
struct leeway {
	uint8_t solid; /* to a hard cell, or wherever snow could come to lie */
	uint8_t any;   /* to that or a soft cell */
};

struct clearance {
	int columns, rows; /* blocks */
	struct leeway blocks[];
};

/* For free(). It holds however the snow grows. */
struct clearance *clearance_create(const struct pile *pile);

/* Off the grid, that of the nearest cell. */
static inline struct leeway clearance_at(const struct clearance *clearance, struct point at)
{
	int x = iclamp((int)at.x / BLOCK, 0, clearance->columns - 1);
	int y = iclamp((int)at.y / BLOCK, 0, clearance->rows - 1);
	return clearance->blocks[x * clearance->rows + y];
}
