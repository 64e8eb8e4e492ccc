/* What everything that moves in a tick acts upon. */
#pragma once

#include "sim/blanket.h"
#include "sim/clearance.h"
#include "sim/debris.h"
#include "sim/pile.h"
#include "sim/wind.h"

/* Each part of the weather draws its own random numbers, so that none disturbs another's. */
enum stream {
	STREAM_FLAKES,
	STREAM_CATCHING,
	STREAM_SLIDES,
	STREAM_MELT,
	STREAM_DEBRIS,
	STREAM_POWDER,
	STREAM_BRUSH,
	STREAM_GLINTS,
	STREAM_CARRY,
	STREAM_HEAD_START,
	STREAM_BLANKET,
	STREAM_SHEDDING,
	STREAM_COUNT,
};

struct world {
	const struct stage *stage;
	struct rng rngs[STREAM_COUNT];
	struct wind wind;
	/* These three are NULL if snow does not settle. */
	struct pile *pile;
	struct clearance *clearance;
	struct debris *debris;
	struct blanket *blanket; /* NULL if the stage has none */
};
