/* The lights of the backdrop, at their present brightness. */
#pragma once

#include "render/stamps.h"

struct glows {
	const struct stage *stage;
	struct stamps stamps;
	struct damage lines; /* that they cover */
	uint64_t tick;       /* that the gains are for */
	int *gains;          /* by glow */
	struct rect *areas;
	int *owners; /* by sorted stamp: its glow */
};

/* A video has no backdrop to paint an aurora into, so there it is a glow like any other. */
static inline bool glows_is_pane(const struct stage *stage, const struct glow *glow)
{
	return glow->kind == GLOW_AURORA && !stage_video_path(stage);
}

/* Takes the panes of auroras, or all the others. */
bool glows_init(struct glows *glows, const struct stage *stage, bool aurora);
void glows_finish(struct glows *glows);
/* Adds the lines of those that have changed to each of `stale`. */
void glows_update(struct glows *glows, uint64_t tick, const struct damage *stale, int stale_count);
