#pragma once

#include "stage/stage.h"

/* From the bottom up. */
enum layer {
	LAYER_BACKDROP = 1,
	LAYER_AIR = 2,
	LAYER_FALLEN = 4,
	LAYER_ALL = 7,
};

/* The place of the line that holds a pixel of the buffer, when they are counted tile by tile. The
 * fallen layer is stored so: a page of memory is then a compact patch, and those that snow never
 * reaches are not touched. */
static inline size_t line_number(struct view view, unsigned x, unsigned y)
{
	return (y / TILE_SIDE * tiles_across(view) + x / TILE_SIDE) * TILE_SIDE + y % TILE_SIDE;
}
