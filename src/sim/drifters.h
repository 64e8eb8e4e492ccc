/*
 * Light things that rise or fall `from` one row `to` another, and begin between those two points'
 * columns. They have so many `looks` from far to near, each with its `speed` and an equal share of
 * the sheet, whose frames go round in about a `period`. None is larger than `size`. One that meets
 * something rests against it for about `ticks`, and fades.
 */
#pragma once

#include "sim/mote.h"
#include "sim/pose.h"

enum {
	DRIFTER_FADE = 30, /* cells before its goal */
	POP_FRAMES = 7,    /* the last of each look of a bubble */
};

mover drifter_start, drifter_move;
/* An ember also gives out on its way. */
mover ember_move;
animator animate_drifter, animate_bubble, animate_ember;
