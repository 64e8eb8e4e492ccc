/* The snow in the air. */
#pragma once

#include "base/simd.h"
#include "sim/world.h"

/* Where a flake of a sample would have joined the pile. */
struct arrival {
	struct place place;
	int grains;
	bool caught;
	float wind;
};

struct arrivals {
	int count, capacity; /* a tick adds at most two for each flake */
	struct arrival *list;
};

/* An array for each property, in the order of the stage's kinds. */
struct flakes {
	struct rng rng;
	int count;
	float mean_fall;
	float haste, stands_for;   /* ticks in a step, and flakes in a flake: 1, but in a sample */
	struct arrivals *arrivals; /* of a sample */
	float most_chance;         /* that a soft cell catches a flake in a step */
	int stirred;               /* ticks until every kick has died away */
	float *x, *y;
	float *last_x, *last_y; /* a tick ago */
	float *fall;
	float *sway;                  /* its greatest sideways speed */
	uint32_t *phase, *phase_step; /* of the sway; a turn is 2^32 */
	float *slack;                 /* how far it may move before it needs attention */
	float *kick_x, *kick_y;
	float *radius;
	float *passes_until; /* the height above which it meets nothing; 0 once it is past that */
	uint32_t *grains;    /* 0 if it never lands */
	/* A bit for each flake, set in a tick: its slack has run out; it is lucky enough that a
	 * soft zone might catch it. */
	uint32_t *due, *lucky;
	uint32_t memory[];
};

/* Fills the air. Where there is an `old` air, flakes go on from its places. For free(). */
struct flakes *flakes_create(struct world *world, const struct flakes *old, struct point scale);
/* `count` flakes like those that land, hastened to fall about `stride` cells in a step. They
 * leave the pile alone, and note their arrivals. For free(). */
struct flakes *flakes_create_sample(struct world *world, int count, float stride,
				    struct arrivals *arrivals);
void flakes_tick(struct flakes *flakes, struct world *world);
/* Drags the flakes near a point along with a movement. */
void flakes_stir(struct flakes *flakes, struct point at, struct point movement);

/* For flakes_create.c. A flake goes anywhere in the open air; or to an old one's place, and returns
 * whether that is free. */
void flake_scatter(struct flakes *flakes, int i, struct world *world);
bool flake_inherit(struct flakes *flakes, int i, const struct world *world,
		   const struct flakes *old, int heir, struct point scale);
/* That of being caught in a step, from that in a tick. */
float flakes_chance(const struct flakes *flakes, float chance);

/* Moves every flake by a tick, and sets `due` and `lucky`. `clearance` may be NULL. */
KERNEL_DECLARE(flakes_drift, struct flakes *flakes, const struct wind *wind,
	       const struct clearance *clearance);
