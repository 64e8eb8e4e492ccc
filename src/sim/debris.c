#include "sim/debris.h"

#include <stdlib.h>

enum { SWEEP_TICKS = 45 };

struct debris *debris_create(struct tally *tally, struct rng rng)
{
	struct debris *debris = calloc(1, sizeof(*debris));
	if (debris) {
		debris->tally = tally;
		debris->rng = rng;
	}
	return debris;
}

static bool add(struct debris *debris, struct point at, struct point speed, int grains, int life)
{
	if (debris->count == MAX_DEBRIS)
		return false;
	debris->specks[debris->count++] = (struct speck){ at, speed, (int16_t)grains, (uint8_t)life,
							  (uint8_t)rng_next(&debris->rng) };
	return true;
}

static void add_lump(struct debris *debris, struct point at, struct point speed, int grains,
		     int life)
{
	*(add(debris, at, speed, grains, life) ? &debris->tally->falling : &debris->tally->blown) +=
		grains;
}

void debris_drop(struct debris *debris, struct point at, struct point speed, int grains)
{
	add_lump(debris, at, speed, grains, 0);
}

void debris_sweep(struct debris *debris, struct point at, struct point speed, int grains)
{
	add_lump(debris, at, speed, grains, SWEEP_TICKS);
}

void debris_blow(struct debris *debris, struct point at, struct point speed, int grains)
{
	add(debris, at, speed, 0, POWDER_TICKS / 2 + rng_below(&debris->rng, POWDER_TICKS / 2));
	debris->tally->blown += grains;
}

void debris_clear(struct debris *debris)
{
	for (int i = 0; i < debris->count; i++) {
		debris->tally->falling -= debris->specks[i].grains;
		debris->tally->blown += debris->specks[i].grains;
	}
	debris->count = 0;
}
