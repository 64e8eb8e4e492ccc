/* Sprites that wait to become stamps. Most are small, and those are worked out a vector at a time.
 */
#pragma once

#include "base/simd.h"
#include "render/stamps.h"

enum { BATCH = 128, SPRITE_WORDS = sizeof(struct sprite) / sizeof(uint32_t) };

struct batch {
	struct stamps *stamps;
	struct damage covered;
	int count;
	int32_t x[BATCH], y[BATCH], gain[BATCH];
	uint32_t sprite[SPRITE_WORDS][BATCH];
};

/* Adds them to `stamps`, in order, and their lines to `covered`. */
KERNEL_DECLARE(batch_flush, struct batch *batch);

/* Sets the nth, to be drawn at a pixel. */
INLINE void batch_set(struct batch *batch, size_t n, const struct sprite *sprite, int x, int y,
		      int gain)
{
	batch->x[n] = x;
	batch->y[n] = y;
	batch->gain[n] = gain;
	for (int i = 0; i < SPRITE_WORDS; i++)
		memcpy(&batch->sprite[i][n], (const char *)sprite + i * sizeof(uint32_t),
		       sizeof(uint32_t));
}
