/* What moves in the air besides snow. An effect is a pure function of the time, unless it has to
 * meet things: then each of its sprites is a mote, which the simulation moves. */
#pragma once

#include "sim/mote.h"
#include "sim/pose.h"

/* From the back to the front. */
enum effect_kind {
	EFFECT_SHOOTING_STAR,
	EFFECT_FIREWORK_BLOOM,
	EFFECT_FIREWORKS,
	EFFECT_CROSSING,
	EFFECT_SMOKE,
	EFFECT_EMBERS,
	EFFECT_DRIFTERS,
	EFFECT_BUBBLES,
	EFFECT_RAIN,
	EFFECT_KINDS
};

struct effect_type {
	int capacity; /* its sprites, which are drawn in order; 0 if each effect says how many */
	animator *animate;
	tracer *trace;       /* in place of `animate` */
	mover *start, *move; /* for motes: anywhere in the air, and on by a tick */
};

extern const struct effect_type effect_types[EFFECT_KINDS];
