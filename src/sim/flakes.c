#include "sim/flakes.h"

#include "sim/settle.h"

enum { STIR_TICKS = 120, STIR_RADIUS = 85, PLACING_TRIES = 8 };
enum { PASSING_STEP = 5, SOFT_PASSING = 120 }; /* cells */

/* Snow that is caught is not packed down, and takes this many times the room. */
enum { FLUFF = 2 };

static const float MAX_KICK = 7;
/* Of the screen's height, so that some flakes pass in front of everything. */
static const float PASSING_REACH = 1.25F;

static void put(struct flakes *flakes, int i, float x, float y)
{
	flakes->x[i] = flakes->last_x[i] = x;
	flakes->y[i] = flakes->last_y[i] = y;
	flakes->slack[i] = 0;
}

static void reenter(struct flakes *flakes, int i, struct world *world)
{
	float radius = flakes->radius[i];
	float x = rng_range(&flakes->rng, -radius, world->stage->columns + radius);
	/* In a lull it first has a way to fall above the screen. */
	float lull = world->stage->rows * (1 / world->wind.snowfall - 1);
	put(flakes, i, x,
	    -radius - 0.7F * lull - rng_range(&flakes->rng, 0, flakes->fall[i] + 0.6F * lull));
	flakes->kick_x[i] = flakes->kick_y[i] = 0;
	float share = rng_range(&flakes->rng, 0, 1), passing = world->stage->passing;
	flakes->passes_until[i] =
		share < passing ? share / passing * PASSING_REACH * world->stage->rows : 0;
}

/* After it has met something. On a stage where it falls on, it meets nothing for some way. */
static void leave(struct flakes *flakes, int i, struct world *world, float way)
{
	if (world->stage->falls_on)
		flakes->passes_until[i] = fmaxf(flakes->y[i], 0) + way;
	else
		reenter(flakes, i, world);
	flakes->slack[i] = 0;
}

/* Whether a flake that lands is in a solid cell or, with `above`, beneath one. */
static bool is_blocked(const struct flakes *flakes, int i, const struct pile *pile, bool above)
{
	if (!flakes->grains[i] || flakes->y[i] < 0 || flakes->passes_until[i] > 0)
		return false;
	int x = iclamp((int)flakes->x[i], 0, pile->columns - 1),
	    y = imin((int)flakes->y[i], pile->rows);
	uint8_t seen = 0;
	for (int row = above ? 0 : y; row <= y; row++)
		seen |= *pile_cell(pile, x, row);
	return seen & CELL_SOLID;
}

bool flake_inherit(struct flakes *flakes, int i, const struct world *world,
		   const struct flakes *old, int heir, struct point scale)
{
	put(flakes, i, old->x[heir] * scale.x, old->y[heir] * scale.y);
	flakes->phase[i] = old->phase[heir];
	flakes->passes_until[i] = old->passes_until[heir] * scale.y;
	return !is_blocked(flakes, i, world->pile, false);
}

void flake_scatter(struct flakes *flakes, int i, struct world *world)
{
	for (int tries = 0; tries < PLACING_TRIES; tries++) {
		reenter(flakes, i, world);
		put(flakes, i, flakes->x[i], rng_range(&flakes->rng, 0, world->stage->rows));
		if (world->stage->falls_on)
			leave(flakes, i, world, PASSING_STEP);
		if (!is_blocked(flakes, i, world->pile, true))
			return;
	}
	reenter(flakes, i, world);
}

/* Nearly 1 - (1 - chance)^haste. */
float flakes_chance(const struct flakes *flakes, float chance)
{
	return fminf(flakes->haste * chance / (1 + (flakes->haste - 1) * chance / 2), 1);
}

static void arrive(const struct flakes *flakes, struct world *world, struct arrival arrival)
{
	if (flakes->arrivals) {
		arrival.wind = world->wind.speed;
		flakes->arrivals->list[flakes->arrivals->count++] = arrival;
		return;
	}
	world->pile->tally.landed += arrival.grains;
	(arrival.caught ? settle_catch : settle_land)(world, arrival.place, arrival.grains);
}

/* Returns whether the flake has met something solid, and joined the pile. */
static bool land(const struct flakes *flakes, int i, struct world *world)
{
	struct place place;
	if (!settle_trace(world->pile, (struct point){ flakes->last_x[i], flakes->last_y[i] },
			  (struct point){ flakes->x[i], flakes->y[i] }, &place))
		return false;
	arrive(flakes, world, (struct arrival){ place, (int)flakes->grains[i], false, 0 });
	return true;
}

/* A flake is lucky with the greatest chance that there is. This makes that its cell's chance. */
static void try_to_catch(struct flakes *flakes, int i, struct world *world)
{
	struct pile *pile = world->pile;
	/* A sample's step stands for all the ticks along it. */
	float back = flakes->arrivals ? rng_range(&flakes->rng, 0, 1) : 0;
	float x = lerp(flakes->x[i], flakes->last_x[i], back),
	      y = lerp(flakes->y[i], flakes->last_y[i], back);
	if (x < 0 || x >= pile->columns || y < 0 || y >= pile->rows)
		return;
	int cell = (int)x * pile->stride + (int)y, grains = FLUFF * (int)flakes->grains[i];
	if (!(pile->cells[cell] & CELL_SOFT) || !grains || flakes->passes_until[i] > 0 ||
	    rng_range(&world->rngs[STREAM_CATCHING], 0, flakes->most_chance) >
		    flakes_chance(flakes, world->stage->chances[rooms_at(&pile->rooms, cell) >> 8]))
		return;
	arrive(flakes, world, (struct arrival){ { (int)x, (int)y }, grains, true, 0 });
	leave(flakes, i, world, rng_range(&world->rngs[STREAM_CATCHING], 1, SOFT_PASSING));
}

/* Lets a flake that has passed far enough meet things, once it is clear of them. Returns how much
 * further it has to go. */
static float pass(struct flakes *flakes, int i, const struct pile *pile)
{
	float y = flakes->y[i];
	if (y < flakes->passes_until[i])
		return flakes->passes_until[i] - y;
	flakes->passes_until[i] = 0;
	if (is_blocked(flakes, i, pile, false))
		flakes->passes_until[i] = y + PASSING_STEP;
	return 0;
}

static void attend(struct flakes *flakes, int i, struct world *world)
{
	float x = flakes->x[i], y = flakes->y[i], radius = flakes->radius[i];
	float right = world->stage->columns + radius, bottom = world->stage->rows + radius;
	float slack = fclamp(bottom - y, 0, fclamp(x + radius, 0, right - x));
	bool gone = y >= bottom;
	if (flakes->grains[i] && flakes->passes_until[i] > 0) {
		slack = fclamp(pass(flakes, i, world->pile), 0, slack);
	} else if (flakes->grains[i]) {
		float leeway =
			fmaxf(clearance_at(world->clearance, (struct point){ x, y }), -y - 1);
		float step = fabsf(x - flakes->last_x[i]) + fabsf(y - flakes->last_y[i]);
		slack = fclamp(slack, 0, leeway);
		if (leeway <= step && land(flakes, i, world)) {
			leave(flakes, i, world, PASSING_STEP);
			return;
		}
	}
	flakes->slack[i] = slack;
	/* What the wind takes out at one side it brings in at the other. */
	if (!gone && (x < -radius || x > right)) {
		put(flakes, i, x + (x < 0 ? 1 : -1) * (right + radius), y);
		if (is_blocked(flakes, i, world->pile, false))
			leave(flakes, i, world, PASSING_STEP);
	}
	if (gone)
		reenter(flakes, i, world);
}

void flakes_tick(struct flakes *flakes, struct world *world)
{
	KERNEL_PICK(flakes_drift)(flakes, &world->wind, world->clearance);
	flakes->stirred -= flakes->stirred > 0;
	for (int first = 0; first < flakes->count; first += 32) {
		uint32_t real = UINT32_MAX >> imax(first + 32 - flakes->count, 0);
		for (uint32_t bits = flakes->due[first / 32] & real; bits; bits &= bits - 1)
			attend(flakes, first + __builtin_ctz(bits), world);
		for (uint32_t bits = flakes->lucky[first / 32] & real; bits; bits &= bits - 1)
			try_to_catch(flakes, first + __builtin_ctz(bits), world);
	}
}

void flakes_stir(struct flakes *flakes, struct point at, struct point movement)
{
	float push_x = fclamp(movement.x, -MAX_KICK, MAX_KICK) * 0.35F;
	float push_y = fclamp(movement.y, -MAX_KICK, MAX_KICK) * 0.35F;
	/* Air also parts before the finger, and curls round behind it. */
	float parting = (fabsf(push_x) + fabsf(push_y)) / STIR_RADIUS;
	for (int i = 0; i < flakes->count; i++) {
		float dx = flakes->x[i] - at.x, dy = flakes->y[i] - at.y;
		float share = fclamp(1 - (dx * dx + dy * dy) / (STIR_RADIUS * STIR_RADIUS), 0, 1);
		share *= share;
		flakes->kick_x[i] = fclamp(flakes->kick_x[i] + (push_x + dx * parting) * share,
					   -MAX_KICK, MAX_KICK);
		flakes->kick_y[i] = fclamp(flakes->kick_y[i] + (push_y + dy * parting) * share,
					   -MAX_KICK, MAX_KICK);
	}
	flakes->stirred = STIR_TICKS;
}
