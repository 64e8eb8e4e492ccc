/* The layers of one frame, and the lines of it that are wanted. */
#pragma once

#include "base/simd.h"
#include "base/surface.h"
#include "render/layer.h"
#include "render/stamps.h"

/* Rows that take the place of the backdrop's. The nth line of each is line `pattern[n]`. */
struct row_copy {
	int top, rows, stride;
	uint32_t *pixels;
	int32_t *pattern;
};

static inline bool row_copy_has(struct row_copy copy, int y)
{
	return (unsigned)(y - copy.top) < (unsigned)copy.rows;
}

static inline uint32_t *row_copy_at(struct row_copy copy, int y)
{
	return copy.pixels + (size_t)(y - copy.top) * copy.stride;
}

struct composition {
	const struct stage *stage;
	unsigned layers;
	const uint32_t *backdrop; /* its lines */
	struct row_copy copy;     /* with an aurora, or a video's frame */
	/* Over a video: the first line of the foreground in each row, and in one more. Else NULL.
	 */
	const uint32_t *foreground_starts;
	const struct stamps *glows, *words, *air, *foremost;
	const uint32_t *fallen;     /* see fallen_line_at() */
	struct damage fallen_lines; /* all others of it are transparent */
	struct damage dirty;        /* what to write */
	struct damage
		mixed;     /* at least those with a glow, words, air or fallen snow of the layers */
	uint32_t *scratch; /* compose_scratch_stride() * BAND_ROWS + LINE_PIXELS, aligned */
	uint32_t *spare;   /* the same again; NULL if the stage has no clearings */
};

/* Stamps overhang into a spare line between rows. An odd number of lines spreads a stamp's rows
 * over the sets of the cache. */
static inline int compose_scratch_stride(struct view view)
{
	return ((divide_up(view.width, LINE_PIXELS) + 1) | 1) * LINE_PIXELS;
}
