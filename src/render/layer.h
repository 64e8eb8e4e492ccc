#pragma once

#include "stage/stage.h"

/* From the bottom up. */
enum layer {
	LAYER_BACKDROP = 1,
	LAYER_AIR = 2,
	LAYER_FALLEN = 4,
	LAYER_ALL = 7,
};

/* The fallen layer is stored in strips of so many rows, and down each strip before across it. A
 * page of memory is then a compact patch, and those that snow never reaches are not touched. */
enum { FALLEN_STRIP_ROWS = 16 };

/* Where the line that holds pixel (x, y) of the buffer begins, in pixels. */
static inline size_t fallen_line_at(struct view view, unsigned x, unsigned y)
{
	size_t strip = y / FALLEN_STRIP_ROWS, lines = divide_up(view.width, LINE_PIXELS);
	return ((strip * lines + x / LINE_PIXELS) * FALLEN_STRIP_ROWS + y % FALLEN_STRIP_ROWS) *
	       LINE_PIXELS;
}
