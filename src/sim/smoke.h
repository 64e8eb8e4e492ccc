/* Puffs that rise `from` a source of some `size`, the oldest first. For each of PUFF_SHAPES, the
 * sheet has PUFF_SIZES frames that grow and thin. */
#pragma once

#include "base/random.h"
#include "sim/pose.h"
#include "sim/wind.h"

enum { PUFFS = 22, PUFF_SIZES = 24, PUFF_SHAPES = 2, PUFF_TICKS = 15 /* from one to the next */ };

/* How much is left of a puff at an age from 0 to 1. A frame is drawn with what is left at its
 * start. */
static inline float puff_density(float age)
{
	return (1 - age) * (1 - 0.5F * age);
}

static inline struct pose animate_smoke(const struct effect *effect, int n, struct instant now)
{
	uint64_t number = now.tick / PUFF_TICKS + n + 1;
	float ticks =
		(float)((PUFFS - 1 - n) * PUFF_TICKS + (int)(now.tick % PUFF_TICKS)) + now.part;
	float age = ticks / (PUFFS * PUFF_TICKS), own = noise_at(effect->seed + 11, number) - 0.5F;
	/* The wind of the middle of its life stands for all that it has met. */
	float wind = wind_at(now.stage, now.seed, now.tick, now.part - ticks / 2).speed;
	float lean = lerp(now.stage->wind, wind, 0.45F) * ticks * (0.2F + 0.6F * age);
	float curl = noise_in_time(effect->seed + 23, number, 0, 4) - 0.5F;
	int size = imin((int)(age * PUFF_SIZES), PUFF_SIZES - 1);
	float left = puff_density(age) / puff_density((float)size / PUFF_SIZES);
	return (struct pose){
		.at = { effect->from.x + lean + effect->size * age * (3 * curl + 1.4F * own),
			effect->from.y - effect->size * age * (13 - 3.5F * age + own) },
		.frame = (unsigned)(number % PUFF_SHAPES) * PUFF_SIZES + size,
		.gain = (int)(FULL_GAIN * smoothstep(0, 0.035F, age) * fclamp(left, 0, 1) *
			      (0.9F + 0.2F * own)),
	};
}
