/* A picture that goes `from` one side `to` the other in `ticks`, once in each `period`, and bobs
 * by `size`. Most of its box is empty, so it is cut into slices that are trimmed one by one. */
#pragma once

#include <math.h>

#include "sim/effects.h"

enum { CROSSING_SLICES = 8, FIRST_CROSSING = 8 * TICKS_PER_SECOND };

static inline struct pose animate_crossing(const struct effect *effect, int n, struct instant now)
{
	float ticks = (float)((now.tick - FIRST_CROSSING) % effect->period) + now.part;
	if (now.tick < FIRST_CROSSING || ticks >= effect->ticks)
		return (struct pose){ 0 };
	return (struct pose){ { lerp(effect->from.x, effect->to.x, ticks / effect->ticks),
				effect->from.y + effect->size * sinf(ticks * 0.035F) },
			      n,
			      FULL_GAIN };
}
