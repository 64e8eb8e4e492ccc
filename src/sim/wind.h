#pragma once

#include "stage/stage.h"

enum { MAX_WIND_HISTORY = 1024 };

struct wind {
	float speed;            /* now, where flakes fall at their mean speed */
	float gust;             /* 0 in a lull or a calm, about 1 in a strong gust */
	float eddy;             /* the speed of eddies */
	float snowfall;         /* the share of flakes that are in the air: 1 in a flurry */
	uint32_t eddy_phase[2]; /* a turn is 2^32 */
};

/* It depends on nothing but the time, and averages the stage's wind. `offset` is in ticks, and may
 * reach back by MAX_WIND_HISTORY. */
struct wind wind_at(const struct stage *stage, uint32_t seed, uint64_t tick, float offset);
