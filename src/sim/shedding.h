/* Now and then a laden letter or branch lets its snow go. */
#pragma once

#include "sim/world.h"

struct shedding {
	int step; /* of the slide that is under way; after one, it counts up to 0 */
	bool from_branch;
	struct place edges[2]; /* how far it has spread to the left and right; x is -1 at an end */
};

void shedding_tick(struct shedding *shedding, struct world *world);
