#include "sim/debris.h"

#include "sim/settle.h"

enum { SWEEP_TICKS = 45 };

static const float GRAVITY = 0.1F, DRAG = 0.035F, POWDER_DRAG = 0.06F;

static bool add(struct debris *debris, struct speck speck)
{
	if (debris->count == MAX_DEBRIS)
		return false;
	debris->specks[debris->count++] = speck;
	return true;
}

static void add_lump(struct world *world, struct point at, struct point speed, int grains, int life)
{
	struct speck lump = { at, speed, (int16_t)grains, (uint8_t)life,
			      (uint8_t)rng_next(&world->rng) };
	*(add(world->debris, lump) ? &world->pile->tally.falling : &world->pile->tally.blown) +=
		grains;
}

void debris_drop(struct world *world, struct point at, struct point speed, int grains)
{
	add_lump(world, at, speed, grains, 0);
}

void debris_sweep(struct world *world, struct point at, struct point speed, int grains)
{
	add_lump(world, at, speed, grains, SWEEP_TICKS);
}

void debris_blow(struct world *world, struct point at, struct point speed, int grains)
{
	int life = POWDER_TICKS / 2 + rng_below(&world->rng, POWDER_TICKS / 2);
	add(world->debris,
	    (struct speck){ at, speed, 0, (uint8_t)life, (uint8_t)rng_next(&world->rng) });
	world->pile->tally.blown += grains;
}

static void lift_powder(struct world *world)
{
	struct pile *pile = world->pile;
	struct rng *rng = &world->rng;
	float wind = world->wind.speed;
	if (world->wind.gust < rng_range(rng, 0.42F, 1.3F) || pile->crest_count < CREST_COUNT)
		return;
	struct place crest = pile->crests[rng_below(rng, CREST_COUNT)];
	if (!pile_take(pile, crest.x, crest.y, 1))
		return;
	for (int i = 0; i < 3; i++)
		debris_blow(world,
			    (struct point){ crest.x + rng_range(rng, -4, 4), crest.y - 0.5F },
			    (struct point){ wind * rng_range(rng, 0.3F, 1.4F),
					    -rng_range(rng, 0.15F, 0.7F) },
			    i == 0);
}

/* Each returns false when the speck is gone. */
static bool move_powder(const struct world *world, struct speck *speck)
{
	speck->speed.x += (1.6F * world->wind.speed - speck->speed.x) * POWDER_DRAG;
	speck->speed.y += (0.12F - speck->speed.y) * POWDER_DRAG;
	speck->at.x += speck->speed.x;
	speck->at.y += speck->speed.y;
	return --speck->life > 0;
}

static bool move_lump(struct world *world, struct speck *speck)
{
	struct pile *pile = world->pile;
	/* The heavier it is, the less the air holds it back. */
	float drag = DRAG * (0.5F + 2.0F / (float)(1 + speck->grains));
	struct point from = speck->at;
	speck->speed.x += (world->wind.speed * 0.5F - speck->speed.x) * drag;
	speck->speed.y += GRAVITY - speck->speed.y * drag;
	speck->at = (struct point){ from.x + speck->speed.x, from.y + speck->speed.y };

	struct place rest;
	bool hit = !speck->life && settle_trace(pile, from, speck->at, &rest);
	if (hit && rest.y >= 0 && rest.y < pile->rows &&
	    !(*pile_cell(pile, rest.x, rest.y + 1) & CELL_SOLID)) {
		/* Off a wall or a ceiling. */
		speck->at = (struct point){ rest.x + 0.5F, rest.y + 1.5F };
		speck->speed = (struct point){ copysignf(rng_range(&world->rng, 0.05F, 0.7F),
							 -speck->speed.x),
					       fmaxf(speck->speed.y, 0.6F) };
		return true;
	}
	if (!hit && speck->at.y < pile->rows && speck->at.x >= 0 && speck->at.x < pile->columns) {
		bool clear = speck->at.y < 0 ||
			     !(*pile_cell(pile, (int)speck->at.x, (int)speck->at.y) & CELL_SOLID);
		speck->life -= speck->life > 1 || (speck->life == 1 && clear);
		return true;
	}
	pile->tally.falling -= speck->grains;
	if (hit && rest.y < pile->rows)
		settle_land(world, rest, speck->grains);
	else
		pile->tally.spilled += speck->grains;
	return false;
}

void debris_tick(struct world *world)
{
	struct debris *debris = world->debris;
	for (int i = debris->count - 1; i >= 0; i--) {
		struct speck *speck = &debris->specks[i];
		if (!(speck->grains ? move_lump(world, speck) : move_powder(world, speck)))
			*speck = debris->specks[--debris->count];
	}
	lift_powder(world);
}

void debris_clear(struct world *world)
{
	for (int i = 0; i < world->debris->count; i++) {
		world->pile->tally.falling -= world->debris->specks[i].grains;
		world->pile->tally.blown += world->debris->specks[i].grains;
	}
	world->debris->count = 0;
}
