/* The four straight sides that come nearest to a region's outline. */
#pragma once

#include "photo/regions.h"

enum { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDES };

/* x by y for the left and right, y by x for the top and bottom. */
struct side {
	float offset, slope;
	float straight; /* the share of the outline that lies on it */
};

struct outline {
	struct side sides[SIDES];
	int left, top, right, bottom;     /* the region's */
	int16_t reach[SIDES][PHOTO_SIDE]; /* the region's outline itself, by row or by column */
};

void outline_init(struct outline *outline, const struct region *region, const struct look *look);

static inline float side_at(const struct side *side, float along)
{
	return side->offset + side->slope * along;
}

/* Whether the middle of that pixel is within the four sides. */
static inline bool sides_hold(const struct side sides[SIDES], int x, int y)
{
	float across = x + 0.5F, down = y + 0.5F;
	return across > side_at(&sides[SIDE_LEFT], down) &&
	       across < side_at(&sides[SIDE_RIGHT], down) &&
	       down > side_at(&sides[SIDE_TOP], across) &&
	       down < side_at(&sides[SIDE_BOTTOM], across);
}
