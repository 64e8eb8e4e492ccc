/* The woodwork of a cabin. */
#pragma once

#include "winter/scenery.h"

enum { CASING = 34, LOG = 74, BARGE = 46 }; /* reference pixels */

struct cabin {
	struct scenery *scenery;
	struct box window; /* with its casing */
	struct eave roof;
	float reach;        /* of its wall, to each side */
	struct wash shadow; /* of what is before the wood */
};

/* The board under the snow of an eave. */
void paint_board(struct cabin *cabin, struct eave roof, float width);
void paint_casing(struct cabin *cabin);
void paint_wall(struct cabin *cabin);
