/* Turns grains on the grid into the pixels of fallen snow. */
#pragma once

#include "base/simd.h"
#include "sim/pile.h"

enum {
	CHUNK_PIXELS = 64,
	CHUNK_CELLS = 40,
	/* How many cells to the side, above and below a pixel have a say in it. */
	REACH_SIDE = 6,
	REACH_UP = 14,
	REACH_DOWN = 9,
	SMOOTH_RISE =
		3, /* of those below: how many can make it show, unless the litter is ragged */
	WINDOW_STRIDE = 72,
	WINDOW_ROWS = CHUNK_CELLS + REACH_UP + REACH_DOWN + 4,
	RELIEF_WIDTH = 256,
	RELIEF_HEIGHT = 64,
};

/* The side of the largest square that is shaded at once, in pixels. */
static inline int shade_chunk_side(const struct stage *stage)
{
	return iclamp((int)(stage->cell * (CHUNK_CELLS - 1)), 1, CHUNK_PIXELS);
}

/* Smooth, repeating noise by cell. Each row is followed by its own start. */
struct relief {
	float bumps[RELIEF_HEIGHT][RELIEF_WIDTH + MAX_LANES]; /* lit or shaded, -1 to 1 */
	float sag[RELIEF_WIDTH + MAX_LANES];                  /* how far a cap hangs down */
};

typedef float window[WINDOW_ROWS][WINDOW_STRIDE];

struct shader {
	struct relief relief;
	window grains, across, fine, wide;
	window fields[3];
	float stretched[3][CHUNK_CELLS + 3][CHUNK_PIXELS];
	uint32_t pixels[CHUNK_PIXELS][CHUNK_PIXELS]; /* the result, upright */
};

/* Shades an upright area of at most a chunk. A pixel comes out the same whatever area it is in.
 * `any` tells whether there is snow in reach; if not, `pixels` is left as it was. */
KERNEL_DECLARE(shade, struct shader *shader, const struct stage *stage, const struct pile *pile,
	       struct rect area, bool *any);
