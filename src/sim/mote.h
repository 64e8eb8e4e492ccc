/* One sprite of an effect that meets the scene's hard shapes, and the snow on them. */
#pragma once

#include "sim/world.h"

struct mote {
	struct point at, last; /* where it would touch something: now, and a tick ago */
	struct point speed;
	float passing; /* how far it has yet to go in front of things */
	float goal;    /* a row; what happens there is up to the effect */
	float phase, turn;
	int state, age; /* ticks in that state, */
	int stay;       /* and how many it will last */
	int look;
};

/* What moving a mote takes. */
struct motion {
	const struct effect *effect;
	const struct world *world;
	struct rng *rng; /* the effect's own */
};

typedef void mover(struct motion motion, int n, struct mote *mote);

static inline void mote_enter(struct mote *mote, int state, int stay)
{
	mote->state = state;
	mote->age = 0;
	mote->stay = stay;
}

static inline struct point mote_place(const struct mote *mote, float part)
{
	return (struct point){ lerp(mote->last.x, mote->at.x, part),
			       lerp(mote->last.y, mote->at.y, part) };
}

/* False off the grid, and where no snow settles. */
bool world_is_solid(const struct world *world, struct point at);
/* Puts it somewhere. At least the share `passing` first go some way in front of things, or it would
 * stay dry beneath each word. */
void mote_launch(struct motion motion, struct mote *mote, struct point at, float passing);
/* Moves it from `last`. Returns whether it has met something, which it is then just short of. What
 * leaves at one side, by more than `margin`, comes in at the other. */
bool mote_step(struct mote *mote, const struct world *world, struct point step, float margin);
