/* Where the glass is in a window of the map, which often takes in the frame and the shutters too.
 */
#pragma once

#include "winter/easel.h"

/* A parallelogram, in pixels. */
struct glass {
	int index; /* in the map */
	struct point centre, half;
	float slope, lean;  /* of its sill, and of its jambs */
	float filled;       /* the share of it that the map's window covers */
	float luma, spread; /* the usual one, and how much that varies */
	float red;          /* how much redder than blue it is */
};

struct glass glass_find(const struct easel *easel, int index);
/* How much of a pixel it covers. */
float glass_share(const struct easel *easel, const struct glass *glass, int x, int y);

/* From -1 to 1 each way within it. */
static inline struct point glass_place(const struct glass *glass, int x, int y)
{
	float dx = x + 0.5F - glass->centre.x, dy = y + 0.5F - glass->centre.y;
	return (struct point){ (dx - glass->lean * dy) / glass->half.x,
			       (dy - glass->slope * dx) / glass->half.y };
}
