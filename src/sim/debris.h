/* Snow that has left the pile: lumps that fall and land again, and powder that blows away. */
#pragma once

#include "base/view.h"

enum { MAX_DEBRIS = 8192, POWDER_TICKS = 70 };

struct world;

struct speck {
	struct point at, speed; /* it was at `at - speed` a tick ago */
	int16_t grains;         /* 0 for powder */
	uint8_t life;           /* ticks left: of powder, and of a lump's fall in front of things */
	uint8_t look;           /* chooses among frames */
};

struct debris {
	int count;
	struct speck specks[MAX_DEBRIS];
};

/* These take grains that are on no tally but `landed`. */
void debris_drop(struct world *world, struct point at, struct point speed, int grains);
/* A lump that first falls in front of what it lay on. */
void debris_sweep(struct world *world, struct point at, struct point speed, int grains);
void debris_blow(struct world *world, struct point at, struct point speed, int grains);
/* Moves it, and lets a gust lift powder off the crests. */
void debris_tick(struct world *world);
/* Counts whatever is still falling as blown away. */
void debris_clear(struct world *world);
