#include "sim/drifters.h"

#include "sim/turns.h"

enum { FLOATING, RESTING, LEAVING };
enum { APPEARING_TICKS = 20, LEAVING_TICKS = 30 };

/* Whatever the stage says, they keep near the grid. */
static struct point near_grid(const struct stage *stage, struct point at)
{
	return (struct point){ fclamp(at.x, 0, stage->columns),
			       fclamp(at.y, -stage->rows, 2 * stage->rows) };
}

static void launch(struct motion motion, int n, struct mote *mote)
{
	const struct effect *effect = motion.effect;
	struct point from = near_grid(motion.world->stage, effect->from);
	struct point to = near_grid(motion.world->stage, effect->to);
	mote->look = (int)((int64_t)n * effect->looks / effect->capacity);
	float nearness = (mote->look + rng_range(motion.rng, 0, 1)) / effect->looks;
	float pace = lerp(effect->speed[0], effect->speed[1], nearness);
	mote->speed.y = to.y < from.y ? -pace : pace;
	mote->speed.x = pace * rng_range(motion.rng, 0.2F, 0.55F); /* of its sway */
	mote->phase = rng_range(motion.rng, 0, 2);
	mote->turn = rng_range(motion.rng, 0.75F, 1.3F) / effect->period;
	mote->goal = to.y;
	mote_launch(motion, mote, (struct point){ rng_range(motion.rng, from.x, to.x), from.y },
		    0.6F);
	mote_enter(mote, FLOATING, 0);
}

void drifter_start(struct motion motion, int n, struct mote *mote)
{
	launch(motion, n, mote);
	float way = rng_range(motion.rng, 0, mote->goal - mote->at.y);
	mote->last.y = mote->at.y += way;
	mote->passing = fmaxf(mote->passing - fabsf(way), 1);
	mote->age = APPEARING_TICKS;
}

static void float_on(struct motion motion, int n, struct mote *mote)
{
	const struct effect *effect = motion.effect;
	float pace = fabsf(mote->speed.y), mean = (effect->speed[0] + effect->speed[1]) / 2 + 0.01F;
	/* A slower wander keeps the sway from looking like a pendulum's. */
	mote->phase += mote->turn - (mote->phase >= 2 ? 2 : 0);
	float sway = sine_of(mote->phase) + 0.6F * sine_of(mote->phase / 2 + 0.1F);
	struct point step = { motion.world->wind.speed * pace / mean + mote->speed.x * sway,
			      mote->speed.y * (1 + 0.15F * sine_of(2 * mote->phase + 0.25F)) };
	float margin = fclamp(effect->size, 0, GRID_SIDE);
	if (mote_step(mote, motion.world, step, margin)) {
		struct point ahead = { mote->at.x, mote->at.y + (step.y > 0 ? 1 : -1) };
		int stay = (int)fminf(effect->ticks * rng_range(motion.rng, 0.3F, 1.7F), 1e6F);
		if (world_is_solid(motion.world, ahead))
			mote_enter(mote, RESTING, stay);
		else
			mote_step(mote, motion.world, (struct point){ 0, step.y }, margin);
	} else if ((mote->goal - mote->at.y) * mote->speed.y <= 0) {
		launch(motion, n, mote);
	}
}

void drifter_move(struct motion motion, int n, struct mote *mote)
{
	if (mote->state == FLOATING)
		float_on(motion, n, mote);
	else if (mote->age >= mote->stay && mote->state == RESTING)
		mote_enter(mote, LEAVING, LEAVING_TICKS);
	else if (mote->age >= mote->stay)
		launch(motion, n, mote);
}

void ember_move(struct motion motion, int n, struct mote *mote)
{
	drifter_move(motion, n, mote);
	if (mote->state == FLOATING && mote->age == 0)
		mote->goal = lerp(mote->at.y, mote->goal, rng_range(motion.rng, 0.35F, 1));
}

/* How much of it is seen while it floats or rests, to 1. */
static float presence(const struct mote *mote, float part)
{
	float appeared = mote->state == FLOATING ? (mote->age + part) / APPEARING_TICKS : 1;
	return fclamp(fminf(appeared, fabsf(mote->goal - mote->at.y) / DRIFTER_FADE), 0, 1);
}

static unsigned frames_of_a_look(const struct effect *effect)
{
	return effect->sheet.frames / effect->looks;
}

static unsigned frame_among(const struct mote *mote, float part, unsigned frames)
{
	float phase = mote->phase + (mote->state == FLOATING ? part * mote->turn : 0);
	return (unsigned)((phase - floorf(phase)) * frames);
}

struct pose animate_drifter(const struct effect *effect, int n, struct instant now)
{
	const struct mote *mote = &now.motes[n];
	unsigned frames = frames_of_a_look(effect);
	float left = mote->state == LEAVING ? 1 - (mote->age + now.part) / LEAVING_TICKS : 1;
	return (struct pose){ mote_place(mote, now.part),
			      mote->look * frames + frame_among(mote, now.part, frames),
			      (int)(FULL_GAIN * left * presence(mote, now.part)) };
}

struct pose animate_bubble(const struct effect *effect, int n, struct instant now)
{
	const struct mote *mote = &now.motes[n];
	unsigned frames = frames_of_a_look(effect), whole = imax((int)frames - POP_FRAMES, 0);
	bool popped = mote->state == LEAVING;
	return (struct pose){
		mote_place(mote, now.part),
		mote->look * frames +
			(popped ? whole + mote->age : frame_among(mote, now.part, whole)),
		popped && mote->age >= POP_FRAMES ? 0 : (int)(FULL_GAIN * presence(mote, now.part)),
	};
}

struct pose animate_ember(const struct effect *effect, int n, struct instant now)
{
	struct pose pose = animate_drifter(effect, n, now);
	float breath = noise_in_time(effect->seed + n, now.tick + n * UINT64_C(7), now.part, 16);
	pose.gain = (int)(pose.gain * lerp(0.55F, 1, breath));
	return pose;
}
