#include "sim/rain.h"

#include <stdlib.h>

enum { FALLING, ARRIVING, SPLASHING, RIPPLING, HANGING, DRIPPING, DRIP_ARRIVING };
enum { THICKEST = 130, LONGEST_RUN = 40 }; /* cells: of what drips, and along its underside */

static const float GRAVITY = 0.3F, DRIP_SHARE = 0.22F;
static const float FAR_AWAY = 0.3F; /* in nearness: those beyond meet nothing but the ground */
static const float HORIZON = 0.55F; /* of the height: what begins above that is no ground */

static void launch(struct motion motion, int n, struct mote *drop)
{
	const struct effect *effect = motion.effect;
	/* Most are far away. */
	float share = (n + 0.5F) / effect->capacity, nearness = share * (0.4F + 0.6F * share);
	float fall = lerp(effect->speed[0], effect->speed[1], nearness) *
		     rng_range(motion.rng, 0.92F, 1.08F);
	float slope =
		motion.world->wind.speed / ((effect->speed[0] + effect->speed[1]) / 2 + 0.01F);
	float steps = (slope - rain_slope(0)) / (rain_slope(1) - rain_slope(0));
	int slant = (int)fclamp(steps + rng_range(motion.rng, 0, 1), 0, RAIN_SLANTS - 1);
	mote_launch(motion, drop,
		    rng_point(motion.rng, (struct point){ 0, -fall },
			      (struct point){ motion.world->stage->columns, 0 }),
		    0.3F);
	drop->speed = (struct point){ fall * rain_slope(slant), fall };
	drop->look = (int)(nearness * RAIN_SIZES) * RAIN_SLANTS + slant;
	drop->goal = 0;
	if (nearness < FAR_AWAY)
		drop->passing = 2 * motion.world->stage->rows;
	mote_enter(drop, FALLING, 0);
}

void rain_start(struct motion motion, int n, struct mote *drop)
{
	launch(motion, n, drop);
	drop->at.y = drop->last.y = rng_range(motion.rng, 0, motion.world->stage->rows);
	drop->passing -= fminf(drop->at.y, drop->passing - 1);
}

/* The first open row from `y` down, or the number of rows. */
static int underside(const struct pile *pile, int x, int y)
{
	while (y < pile->rows && *pile_cell(pile, x, y) & CELL_SOLID)
		y++;
	return y;
}

static bool is_ground(const struct world *world, struct point at)
{
	return at.y > HORIZON * world->stage->rows && world_is_solid(world, at) &&
	       underside(world->pile, (int)at.x, (int)at.y) >= world->stage->rows;
}

/* Water runs along an underside for as long as that does not rise. */
static struct place run_down(const struct pile *pile, struct place from, int way)
{
	struct place lowest = from;
	for (int x = from.x + way; x >= 0 && x < pile->columns && abs(x - from.x) < LONGEST_RUN;
	     x += way) {
		int y = underside(pile, x, lowest.y - 1);
		if (y < lowest.y || y - from.y > THICKEST)
			break;
		if (y > lowest.y)
			lowest = (struct place){ x, y };
	}
	return lowest;
}

/* Returns whether what it has splashed on has somewhere to drip from. */
static bool hang(struct motion motion, struct mote *drop)
{
	const struct pile *pile = motion.world->pile;
	struct point in = { drop->at.x, drop->at.y + 1 };
	if (!world_is_solid(motion.world, in))
		return false;
	struct place beneath = { (int)in.x, underside(pile, (int)in.x, (int)in.y) };
	if (beneath.y - in.y > THICKEST || beneath.y >= pile->rows)
		return false;
	struct place left = run_down(pile, beneath, -1), right = run_down(pile, beneath, 1);
	beneath = left.y > right.y ? left : right;
	drop->at = drop->last = (struct point){ beneath.x + 0.4F, beneath.y + 0.1F };
	mote_enter(drop, HANGING, 40 + rng_below(motion.rng, 70));
	return beneath.y < pile->rows;
}

static void fall(struct motion motion, int n, struct mote *drop)
{
	const struct world *world = motion.world;
	float rows = world->stage->rows, length = fclamp(motion.effect->size, 0, rows);
	int arriving = drop->state == FALLING ? ARRIVING : DRIP_ARRIVING;
	bool met = mote_step(drop, world, drop->speed, length);
	struct point beneath = { drop->at.x, drop->at.y + 1 };
	if (drop->goal > 0) {
		if (drop->at.y < drop->goal)
			return;
		drop->at.y = drop->goal;
		mote_enter(drop, arriving, 0);
	} else if ((met || drop->passing > 0) && beneath.y < rows && is_ground(world, beneath)) {
		/* Most far ones are lost in it. */
		if (drop->state == FALLING && drop->look < 2 * RAIN_SLANTS &&
		    rng_below(motion.rng, 5)) {
			launch(motion, n, drop);
			return;
		}
		/* The ground is seen from above, so it goes on to somewhere nearer. */
		drop->goal = rng_range(motion.rng, beneath.y, rows);
		drop->passing = 2 * rows;
	} else if (met) {
		mote_enter(drop, arriving, 0);
	} else if (drop->at.y > rows + length) {
		launch(motion, n, drop);
	}
}

static void arrive(struct motion motion, struct mote *drop)
{
	float rows = motion.world->stage->rows;
	if (drop->goal > 0) {
		drop->look = iclamp((int)((drop->goal / rows - 0.7F) / 0.3F * RIPPLE_SIZES), 0,
				    RIPPLE_SIZES - 1);
		mote_enter(drop, RIPPLING, RIPPLE_FRAMES);
	} else {
		drop->look = rng_below(motion.rng, SPLASH_SHAPES);
		mote_enter(drop, SPLASHING, SPLASH_FRAMES);
	}
}

void rain_move(struct motion motion, int n, struct mote *drop)
{
	if (drop->state == DRIPPING)
		drop->speed.y = fminf(drop->speed.y + GRAVITY, 14);
	if (drop->state == FALLING || drop->state == DRIPPING) {
		fall(motion, n, drop);
	} else if (drop->state == ARRIVING || drop->state == DRIP_ARRIVING) {
		arrive(motion, drop);
	} else if (drop->age < drop->stay) {
		return;
	} else if (drop->state == HANGING) {
		drop->speed = (struct point){ 0, 0.5F };
		drop->passing = 1;
		mote_enter(drop, DRIPPING, 0);
	} else if (drop->state == RIPPLING || rng_range(motion.rng, 0, 1) > DRIP_SHARE ||
		   !hang(motion, drop)) {
		launch(motion, n, drop);
	}
}

struct pose animate_rain(UNUSED const struct effect *effect, int n, struct instant now)
{
	const struct mote *drop = &now.motes[n];
	int frame = drop->look;
	if (drop->state == SPLASHING)
		frame = FIRST_SPLASH + drop->look * SPLASH_FRAMES + drop->age;
	else if (drop->state == RIPPLING)
		frame = FIRST_RIPPLE + drop->look * RIPPLE_FRAMES + drop->age;
	else if (drop->state == HANGING)
		frame = FIRST_BEAD + drop->age * BEAD_FRAMES / drop->stay;
	else if (drop->state >= DRIPPING)
		frame = FALLING_BEAD;
	return (struct pose){ mote_place(drop, now.part), frame, FULL_GAIN };
}
