/* What each effect is asked, and answers. */
#pragma once

#include "stage/stage.h"

/* `tick` whole ticks and `part` of the next, in the wind of that stage and seed. */
struct instant {
	const struct stage *stage;
	uint32_t seed;
	uint64_t tick;
	float part;
	const struct mote *motes; /* the effect's own, if it has any */
};

struct pose {
	struct point at;
	unsigned frame; /* of the effect's sheet */
	int gain;       /* up to FULL_GAIN; 0 while it is not seen */
};

enum { TRAIL = 8 };

/* Where the nth sprite of an effect is. */
typedef struct pose animator(const struct effect *effect, int n, struct instant now);
/* Where the sprites of its nth spark are, from the head back. Returns how many there are. */
typedef int tracer(const struct effect *effect, int n, struct instant now,
		   struct pose trail[TRAIL]);
