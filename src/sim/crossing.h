/* A picture that goes `from` one side `to` the other in `ticks`, once in each `period`, and bobs
 * by `size`. It has `looks` frames, of which `speed[0]` pass in a tick. Most of its box is empty,
 * so each is cut into slices that are trimmed one by one. */
#pragma once

#include "sim/pose.h"
#include "sim/turns.h"

enum { CROSSING_SLICES = 8, FIRST_CROSSING = 8 * TICKS_PER_SECOND, BOB_TICKS = 180 };

static inline struct pose animate_crossing(const struct effect *effect, int n, struct instant now)
{
	float ticks = (float)((now.tick - FIRST_CROSSING) % effect->period) + now.part;
	if (now.tick < FIRST_CROSSING || ticks >= effect->ticks)
		return (struct pose){ 0 };
	unsigned look = (unsigned)((uint64_t)(ticks * effect->speed[0]) % effect->looks);
	return (struct pose){ { lerp(effect->from.x, effect->to.x, ticks / effect->ticks),
				effect->from.y + effect->size * sine_of(ticks / BOB_TICKS) },
			      look * CROSSING_SLICES + n,
			      FULL_GAIN };
}
