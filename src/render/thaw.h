/* The backdrop is painted under a full blanket. This keeps a copy of its lines in which the blanket
 * is only as deep as the simulation says, so that a frame costs no more with one than without. */
#pragma once

#include "base/simd.h"
#include "render/damage.h"
#include "sim/blanket.h"

struct thaw;

/* The stage must have a blanket. Both must outlive it. */
struct thaw *thaw_create(const struct stage *stage, const struct blanket *blanket);
void thaw_destroy(struct thaw *thaw);
/* In place of the stage's `backdrop_lines`. */
const uint32_t *thaw_lines(const struct thaw *thaw);
/* Follows the blanket, and adds what that changes to each of `stale`. */
void thaw_update(struct thaw *thaw, const struct damage *stale, int stale_count);

/* Depths at a tile's corners, the middles of its sides and its centre. */
struct tile_depths {
	float at[3][3];
};

KERNEL_DECLARE(thaw_tile, uint32_t *to, const uint32_t *snowy, const uint32_t *changes, int rows,
	       const struct tile_depths *depths);
