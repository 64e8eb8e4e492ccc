/* A stage with the weather on it, and what draws that. */
#pragma once

#include "render/renderer.h"

struct act {
	struct stage *stage;
	struct sim *sim;
	struct renderer *renderer;
};

/* Zeroed, it has nothing to finish. */
static inline void act_finish(struct act *act)
{
	renderer_destroy(act->renderer);
	sim_destroy(act->sim);
	stage_destroy(act->stage);
	*act = (struct act){ 0 };
}
