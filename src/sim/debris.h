/* Snow that has left the pile: lumps that fall and land again, and powder that blows away. */
#pragma once

#include "sim/pile.h"

enum { MAX_DEBRIS = 8192, POWDER_TICKS = 70 };

struct speck {
	struct point at, speed; /* it was at `at - speed` a tick ago */
	int16_t grains;         /* 0 for powder */
	uint8_t life;           /* ticks left: of powder, and of a lump's fall in front of things */
	uint8_t look;           /* chooses among frames */
};

struct debris {
	struct tally *tally;
	struct rng rng;
	int count;
	struct speck specks[MAX_DEBRIS];
};

/* For free(). */
struct debris *debris_create(struct tally *tally, struct rng rng);
/* These take grains that are on no tally but `landed`. */
void debris_drop(struct debris *debris, struct point at, struct point speed, int grains);
/* A lump that first falls in front of what it lay on. */
void debris_sweep(struct debris *debris, struct point at, struct point speed, int grains);
void debris_blow(struct debris *debris, struct point at, struct point speed, int grains);
/* Counts whatever is still falling as blown away. */
void debris_clear(struct debris *debris);
