/*
 * Drops that fall at a `speed` from the far to the near ones, and are at most `size` long. One that
 * meets a letter splashes, and may run down it, swell beneath it and drip. One that meets the
 * ground goes on to some depth in it, and makes a ripple.
 */
#pragma once

#include "sim/mote.h"
#include "sim/pose.h"

enum {
	RAIN_SIZES = 5,
	RAIN_SLANTS = 41, /* the middle one is upright */
	SPLASH_SHAPES = 4,
	SPLASH_FRAMES = 14,
	RIPPLE_SIZES = 3,
	RIPPLE_FRAMES = 24,
	BEAD_FRAMES = 12,

	/* Where each of those begins in the sheet, after the streaks. */
	FIRST_SPLASH = RAIN_SIZES * RAIN_SLANTS,
	FIRST_RIPPLE = FIRST_SPLASH + SPLASH_SHAPES * SPLASH_FRAMES,
	FIRST_BEAD = FIRST_RIPPLE + RIPPLE_SIZES * RIPPLE_FRAMES,
	FALLING_BEAD = FIRST_BEAD + BEAD_FRAMES,
	RAIN_FRAMES,
};

/* How far a streak goes across for each unit down. */
static inline float rain_slope(int slant)
{
	return (float)(2 * slant + 1 - RAIN_SLANTS) * 0.02F;
}

mover rain_start, rain_move;
animator animate_rain;
