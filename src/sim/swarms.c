#include "sim/swarms.h"

#include <stdlib.h>
#include <string.h>

#include "sim/effects.h"

static const struct effect *effects_of(const struct stage *stage)
{
	return stage_at(stage, stage->effects.at);
}

static int mote_count(const struct effect *effect)
{
	return effect->kind < EFFECT_KINDS && effect_types[effect->kind].move ? effect->capacity
									      : 0;
}

/* Its number on the old stage, or -1. */
static int find_alike(const struct effect *effect, const struct stage *stage,
		      const struct stage *old)
{
	if (old->columns != stage->columns || old->rows != stage->rows)
		return -1;
	for (uint32_t i = 0; i < old->effects.count; i++) {
		const struct effect *other = &effects_of(old)[i];
		if (other->kind == effect->kind && other->seed == effect->seed &&
		    other->capacity == effect->capacity && other->looks == effect->looks &&
		    other->to.y == effect->to.y && other->speed[1] == effect->speed[1])
			return (int)i;
	}
	return -1;
}

struct swarms *swarms_create(const struct world *world, uint64_t seed, const struct swarms *old,
			     const struct stage *old_stage)
{
	const struct stage *stage = world->stage;
	size_t total = 0;
	for (uint32_t i = 0; i < stage->effects.count; i++)
		total += mote_count(&effects_of(stage)[i]);
	struct swarms *swarms = calloc(1, sizeof(*swarms) + total * sizeof(struct mote));
	if (!swarms)
		return NULL;
	struct mote *next = swarms->motes;
	for (uint32_t i = 0; i < stage->effects.count; i++) {
		const struct effect *effect = &effects_of(stage)[i];
		int count = mote_count(effect);
		if (count == 0)
			continue;
		int before = old ? find_alike(effect, stage, old_stage) : -1;
		swarms->of[i] = next;
		swarms->rngs[i] =
			before >= 0 ? old->rngs[before]
				    : rng_stream(seed, (uint64_t)effect->seed << 8 | effect->kind);
		if (before >= 0)
			memcpy(next, old->of[before], count * sizeof(*next));
		for (int n = 0; before < 0 && n < count; n++)
			effect_types[effect->kind].start(
				(struct motion){ effect, world, &swarms->rngs[i] }, n, &next[n]);
		next += count;
	}
	return swarms;
}

void swarms_tick(struct swarms *swarms, const struct world *world)
{
	for (uint32_t i = 0; i < world->stage->effects.count; i++) {
		struct motion motion = { &effects_of(world->stage)[i], world, &swarms->rngs[i] };
		struct mote *mote = swarms->of[i];
		for (int n = 0; mote && n < motion.effect->capacity; n++, mote++) {
			mote->last = mote->at;
			mote->age += mote->age < INT32_MAX;
			effect_types[motion.effect->kind].move(motion, n, mote);
		}
	}
}
