/* Angles in whole turns, from plain arithmetic: no two C libraries agree on every sine. */
#pragma once

#include <math.h>

#include "base/view.h"

/* Within a thousandth. */
static inline float sine_of(float turns)
{
	float half_turns = 2 * (turns - floorf(turns + 0.5F));
	float parabola = 4 * half_turns * (1 - fabsf(half_turns));
	return parabola * (0.775F + 0.225F * fabsf(parabola));
}

/* Clockwise from the right, and of length 1. */
static inline struct point way_of(float turns)
{
	return (struct point){ sine_of(turns + 0.25F), sine_of(turns) };
}

/* How far through its `period` something is that repeats, from 0 to 1. */
static inline float turns_at(uint64_t tick, float part, uint32_t period)
{
	return ((float)(tick % period) + part) / (float)period;
}
