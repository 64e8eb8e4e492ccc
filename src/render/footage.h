/* A video's frame in place of the backdrop, with the stage's foreground over it. */
#pragma once

#include "render/composition.h"

struct footage {
	struct row_copy frame; /* while it has no pixels, the backdrop shows */
	struct rect area;      /* of the buffer, where a frame shows */
	struct damage lines;   /* of the foreground */
	uint32_t *places;      /* of those in the stage, by line_number() */
};

/* For a stage with a video. It begins zeroed, and is to be finished even after a failure. */
bool footage_init(struct footage *footage, const struct stage *stage);
void footage_finish(struct footage *footage);
/* A frame is rows of whole lines, and a new one has a new address. Adds what changes to each of
 * `stale`. */
void footage_show(struct footage *footage, struct view view, const uint32_t *frame,
		  const struct damage *stale, int stale_count);
