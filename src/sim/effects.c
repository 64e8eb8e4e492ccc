#include "sim/effects.h"

#include "sim/crossing.h"
#include "sim/smoke.h"

const struct effect_type effect_types[EFFECT_KINDS] = {
	[EFFECT_CROSSING] = { CROSSING_SLICES, animate_crossing, true },
	[EFFECT_SMOKE] = { PUFFS, animate_smoke, false },
};
