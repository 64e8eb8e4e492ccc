/* An aurora is so large that blending it beneath each flake would cost more than the snow. This
 * keeps a copy of the backdrop's rows with it painted in, and each tick repaints a few of them,
 * spread evenly, so that it seems to change all at once. */
#pragma once

#include "render/composition.h"
#include "render/glows.h"

struct aurora {
	struct glows panes;
	struct row_copy copy; /* of no rows if the stage has no aurora */
	size_t bytes;
	struct damage changed; /* lines of the backdrop that have changed since the last update */
};

/* To be finished even after a failure. */
bool aurora_init(struct aurora *aurora, const struct stage *stage);
void aurora_finish(struct aurora *aurora);
/* Adds what it repaints, and what had `changed`, to each of `stale`. */
void aurora_update(struct aurora *aurora, const uint32_t *backdrop, uint64_t tick,
		   const struct damage *stale, int stale_count);

/* Paints a row of the copy with the panes' `gains`. */
KERNEL_DECLARE(aurora_paint_row, const struct aurora *aurora, const uint32_t *backdrop, int y);
