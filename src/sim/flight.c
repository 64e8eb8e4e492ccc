#include "sim/flight.h"

#include "base/simd.h"
#include "sim/settle.h"

static const float GRAVITY = 0.1F, DRAG = 0.035F, POWDER_DRAG = 0.06F;

float flight_powder_chance(struct wind wind)
{
	return fclamp((wind.gust - 0.42F) / 0.88F, 0, 1);
}

static void lift_powder(struct world *world)
{
	struct pile *pile = world->pile;
	struct rng *rng = &world->rngs[STREAM_POWDER];
	if (rng_range(rng, 0, 1) >= flight_powder_chance(world->wind) ||
	    pile->crest_count < CREST_COUNT)
		return;
	struct place crest = pile->crests[rng_below(rng, CREST_COUNT)];
	if (!pile_take(pile, crest.x, crest.y, 1))
		return;
	for (int i = 0; i < 3; i++) {
		struct point at = { crest.x + rng_range(rng, -4, 4), crest.y - 0.5F };
		struct point speed = rng_point(rng, (struct point){ 0.3F, -0.7F },
					       (struct point){ 1.4F, -0.15F });
		speed.x *= world->wind.speed;
		debris_blow(world->debris, at, speed, i == 0);
	}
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
	if (hit && rest.y >= 0 && rest.y < pile->rows && !pile_is_solid(pile, rest.x, rest.y + 1)) {
		/* Off a wall or a ceiling. */
		speck->at = (struct point){ rest.x + 0.5F, rest.y + 1.5F };
		speck->speed =
			(struct point){ copysignf(rng_range(&world->debris->rng, 0.05F, 0.7F),
						  -speck->speed.x),
					fmaxf(speck->speed.y, 0.6F) };
		return true;
	}
	if (!hit && speck->at.y < pile->rows && speck->at.x >= 0 && speck->at.x < pile->columns) {
		bool buried = speck->life == 1 && speck->at.y >= 0 &&
			      pile_is_solid(pile, (int)speck->at.x, (int)speck->at.y);
		speck->life -= speck->life > 0 && !buried;
		return true;
	}
	pile->tally.falling -= speck->grains;
	if (hit && rest.y < pile->rows)
		settle_land(world, rest, speck->grains);
	else
		pile->tally.spilled += speck->grains;
	return false;
}

void flight_prepare(const struct world *world)
{
	const size_t size = world->pile->block_count * sizeof(*world->pile->solid);
	if ((size_t)world->debris->count * 4 * CACHE_LINE > size)
		fetch_bytes(world->pile->solid, size);
}

void flight_tick(struct world *world)
{
	struct debris *debris = world->debris;
	for (int i = debris->count - 1; i >= 0; i--) {
		struct speck *speck = &debris->specks[i];
		if (!(speck->grains ? move_lump(world, speck) : move_powder(world, speck)))
			*speck = debris->specks[--debris->count];
	}
	lift_powder(world);
}
