/* What everything that moves in a tick acts upon. */
#pragma once

#include "sim/clearance.h"
#include "sim/debris.h"
#include "sim/pile.h"
#include "sim/wind.h"

struct world {
	const struct stage *stage;
	struct rng rng;
	struct wind wind;
	/* These three are NULL if snow does not settle. */
	struct pile *pile;
	struct clearance *clearance;
	struct debris *debris;
};
