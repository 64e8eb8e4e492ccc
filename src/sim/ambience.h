/* Lights, smoke and what crosses the sky. Each depends on nothing but the time: `tick` whole
 * ticks and `part` of the next. */
#pragma once

#include "stage/stage.h"

enum { FULL_GAIN = 256 };

struct puff {
	struct point at;
	int frame; /* of the chimney's sheet */
	int gain;  /* up to FULL_GAIN */
};

/* How bright the stage's nth glow is, up to FULL_GAIN. */
int glow_gain(enum glow_kind kind, uint32_t n, uint64_t tick);
/* The nth chimney's smoke, the oldest puff first. */
void chimney_puffs(const struct stage *stage, uint32_t n, uint32_t seed, uint64_t tick, float part,
		   struct puff puffs[PUFFS]);
/* False while it is not on its way. */
bool crossing_place(const struct crossing *crossing, uint64_t tick, float part, struct point *at);
