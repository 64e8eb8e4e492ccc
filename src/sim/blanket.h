/* The depth of the snow that lies flat on roofs, ground and leaves, patch by patch. */
#pragma once

#include "base/random.h"
#include "stage/stage.h"

enum { PATCH = 4 }; /* cells along its side */

struct blanket {
	int columns, rows;
	int start; /* the depth that the head start gave */
	float snowfall, melt, dabs_due;
	struct rng rng;
	uint32_t dabs;     /* numbers them */
	uint64_t revision; /* counts changes */
	uint8_t *lies;     /* by patch: whether there is anything for it to lie on */
	uint8_t depths[];  /* row by row, to BLANKET_FULL */
};

/* For free(). With `old`, it goes on from that one. */
struct blanket *blanket_create(const struct stage *stage, struct rng rng,
			       const struct blanket *old);
void blanket_tick(struct blanket *blanket);
/* Sweeps a disc, in cells. Returns the mean depth that it took. */
int blanket_brush(struct blanket *blanket, struct point centre, float radius);
void blanket_clear(struct blanket *blanket);
