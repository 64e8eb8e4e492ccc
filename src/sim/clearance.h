/* How far a flake can fall from anywhere before it might meet something. */
#pragma once

#include "sim/pile.h"

struct clearance {
	float soft_top;    /* the highest soft cell */
	int columns, rows; /* blocks */
	uint8_t blocks[];
};

/* For free(). It holds however the snow grows. */
struct clearance *clearance_create(const struct pile *pile);

/* Cells, across or down, whichever is more, to a hard cell or wherever snow could come to lie. Off
 * the grid, that of the nearest cell. */
static inline int clearance_at(const struct clearance *clearance, struct point at)
{
	int x = iclamp((int)at.x / BLOCK, 0, clearance->columns - 1);
	int y = iclamp((int)at.y / BLOCK, 0, clearance->rows - 1);
	return clearance->blocks[x * clearance->rows + y];
}
