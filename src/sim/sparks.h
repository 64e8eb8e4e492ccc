/*
 * Fireworks and shooting stars. One begins in each `period`, somewhere in the box `from` one corner
 * `to` the other. A trail is a row of streaks that each fade towards the middles of the next, so it
 * can bend, and touches little that it does not light.
 *
 * For each colour a sheet has a streak in each of STREAK_WAYS, and a head. The first colour is that
 * of a rocket or star, and fireworks have `looks` more. Their `size` is the radius of a burst, and
 * a shooting star's the length of its trail.
 */
#pragma once

#include "sim/pose.h"

enum {
	STREAK_WAYS = 32,
	SPARK_HEAD = STREAK_WAYS,
	SPARK_FRAMES,
	SHELL_SPARKS = 75,
	SHELL_TICKS = 224, /* from its launch to its last spark */
	STREAKS_IN_A_RADIUS = 20,
	SHOOTING_STAR_SPRITES = 24,
};

/* Not of length 1: the ways are evenly spaced round half a diamond. */
static inline struct point streak_way(int frame)
{
	float across = 1 - 2.0F * frame / STREAK_WAYS;
	return (struct point){ across, 1 - (across < 0 ? -across : across) };
}

/* How many shells may be in the air at once. A bloom has a sprite for each. */
static inline int shells_at_once(uint32_t period)
{
	return (int)(SHELL_TICKS / period) + 2;
}

tracer trace_firework;
/* The light round a burst. Its sheet has a frame for each of the `looks`. */
animator animate_bloom;
animator animate_shooting_star;
