#include "sim/mote.h"

#include "sim/settle.h"

bool world_is_solid(const struct world *world, struct point at)
{
	const struct pile *pile = world->pile;
	return pile && at.x >= 0 && at.x < pile->columns && at.y >= 0 && at.y < pile->stride &&
	       *pile_cell(pile, (int)at.x, (int)at.y) & CELL_SOLID;
}

void mote_launch(struct motion motion, struct mote *mote, struct point at, float passing)
{
	const struct stage *stage = motion.world->stage;
	float share = rng_range(motion.rng, 0, 1);
	passing = fmaxf(stage->passing, passing);
	mote->at = mote->last = at;
	mote->passing = 1 + (share < passing ? lerp(0.2F, 1.6F, share / passing) * stage->rows : 0);
}

bool mote_step(struct mote *mote, const struct world *world, struct point step, float margin)
{
	float width = world->stage->columns + 2 * margin;
	mote->at = (struct point){ mote->last.x + step.x, mote->last.y + step.y };
	if (mote->at.x < -margin || mote->at.x > width - margin) {
		mote->at.x = mote->at.x < 0 ? width - margin : -margin;
		mote->last = mote->at;
		mote->passing = fmaxf(mote->passing, 1);
	}
	if (mote->passing > 0) {
		mote->passing -= fabsf(step.y);
		if (mote->passing <= 0 && world_is_solid(world, mote->at))
			mote->passing = 0x1p-10F;
		return false;
	}
	struct place rest;
	if (!world->pile || mote->last.y > world->stage->rows ||
	    (float)clearance_at(world->clearance, mote->at) > fabsf(step.x) + fabsf(step.y) ||
	    !settle_trace(world->pile, mote->last, mote->at, &rest))
		return false;
	/* Above the grid and beside it, all counts as the nearest cell. */
	if (rest.y < 0 || mote->last.x < 0 || mote->last.x >= world->stage->columns) {
		mote->passing = 1;
		return false;
	}
	mote->at = (struct point){ fclamp(mote->at.x, rest.x + 0.01F, rest.x + 0.99F),
				   fclamp(mote->at.y, rest.y + 0.01F, rest.y + 0.99F) };
	return true;
}
