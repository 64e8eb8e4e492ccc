/* The layers of one frame, and the lines of it that are wanted. */
#pragma once

#include "base/simd.h"
#include "base/surface.h"
#include "render/layer.h"
#include "render/stamps.h"

/* Rows that take the place of the backdrop's, in whole bands. */
struct row_copy {
	int top, rows, stride;
	uint32_t *pixels;
	int32_t pattern[TILE_SIDE]; /* as a backdrop's tile has */
};

/* Of at least the rows of `area`, and as yet without pixels. */
static inline struct row_copy row_copy_of(struct view view, struct rect area)
{
	struct row_copy copy = { .top = area.y & -BIN_ROWS,
				 .stride = (int)whole_lines_stride(view) };
	copy.rows =
		imin(divide_up(area.y + area.height, BIN_ROWS) * BIN_ROWS, view.height) - copy.top;
	for (int row = 0; row < TILE_SIDE; row++)
		copy.pattern[row] = row * copy.stride;
	return copy;
}

static inline uint32_t *row_copy_at(const struct row_copy *copy, int y)
{
	return copy->pixels + (size_t)(y - copy->top) * copy->stride;
}

/* Stamps overhang into a spare line between rows. An odd number of lines spreads a stamp's rows
 * over the sets of the cache. */
enum {
	SCRATCH_STRIDE = BIN_WIDTH + LINE_PIXELS,
	SCRATCH_PIXELS = SCRATCH_STRIDE * BIN_ROWS + LINE_PIXELS
};

/* Room for a bin, and then for its clearings as they were without the air. */
struct scratch {
	_Alignas(LINE_PIXELS * 4) uint32_t pixels[2 * SCRATCH_PIXELS];
};

struct composition {
	const struct stage *stage;
	unsigned layers;
	const uint32_t *backdrop;   /* its lines */
	struct row_copy copy;       /* with an aurora, or a video's frame */
	const uint32_t *foreground; /* over a video, as in struct footage; else NULL */
	const uint32_t *fallen;     /* see line_number() */
	struct damage foreground_lines, fallen_lines; /* all their others are transparent */
	const struct stamps *glows, *words, *air, *foremost, *clearings;
	struct damage dirty; /* what to write */
	struct damage mixed; /* at least those with more than the backdrop in the layers */
	struct scratch *scratch;
};
