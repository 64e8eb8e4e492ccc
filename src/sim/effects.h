/* What moves in the air besides snow. Each effect is a pure function of the time. */
#pragma once

#include "stage/stage.h"

/* From the back to the front, so those in the sky come first. */
enum effect_kind { EFFECT_CROSSING, EFFECT_SMOKE, EFFECT_KINDS };

/* `tick` whole ticks and `part` of the next, in the wind of that stage and seed. */
struct instant {
	const struct stage *stage;
	uint32_t seed;
	uint64_t tick;
	float part;
};

struct pose {
	struct point at;
	unsigned frame; /* of the effect's sheet */
	int gain;       /* up to FULL_GAIN; 0 while it is not seen */
};

/* Where the nth sprite of an effect is. */
typedef struct pose animator(const struct effect *effect, int n, struct instant now);

struct effect_type {
	int capacity; /* its sprites, which are drawn in order */
	animator *animate;
	bool in_sky; /* it passes behind the buildings of a photo */
};

extern const struct effect_type effect_types[EFFECT_KINDS];
