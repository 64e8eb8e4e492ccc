#include "sim/effects.h"

#include "sim/crossing.h"
#include "sim/drifters.h"
#include "sim/rain.h"
#include "sim/smoke.h"
#include "sim/sparks.h"

const struct effect_type effect_types[EFFECT_KINDS] = {
	[EFFECT_SHOOTING_STAR] = { SHOOTING_STAR_SPRITES, .animate = animate_shooting_star },
	[EFFECT_FIREWORK_BLOOM] = { .animate = animate_bloom },
	[EFFECT_FIREWORKS] = { .trace = trace_firework },
	[EFFECT_CROSSING] = { CROSSING_SLICES, .animate = animate_crossing },
	[EFFECT_SMOKE] = { PUFFS, .animate = animate_smoke },
	[EFFECT_EMBERS] = { .animate = animate_ember, .start = drifter_start, .move = ember_move },
	[EFFECT_DRIFTERS] = { .animate = animate_drifter,
			      .start = drifter_start,
			      .move = drifter_move },
	[EFFECT_BUBBLES] = { .animate = animate_bubble,
			     .start = drifter_start,
			     .move = drifter_move },
	[EFFECT_RAIN] = { .animate = animate_rain, .start = rain_start, .move = rain_move },
};
