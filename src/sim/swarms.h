/* The motes of all a stage's effects. */
#pragma once

#include "base/bounds.h"
#include "sim/mote.h"

struct swarms {
	struct rng rngs[MAX_EFFECTS];
	struct mote *of[MAX_EFFECTS]; /* by effect; NULL for one without motes */
	struct mote motes[];
};

/* Fills the air. An effect that the `old` stage had too goes on as it was. For free(). */
struct swarms *swarms_create(const struct world *world, uint64_t seed, const struct swarms *old,
			     const struct stage *old_stage);
void swarms_tick(struct swarms *swarms, const struct world *world);
