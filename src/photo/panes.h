/* Four-sided places that may be windows. */
#pragma once

#include "photo/lines.h"
#include "photo/outline.h"

struct glazing {
	struct side sides[SIDES];
	int left, top, right, bottom; /* the pixels that it touches */
	float shape;                  /* 0 to 1: how cleanly its sides are drawn */
	float score, worth;           /* how surely it is a window, and how well it fits that */
	int order;
};

/* An array of struct glazing. Many overlap. */
GArray *panes_find(const struct look *look, const struct lines *lines);
/* Adds the parts of a mask that have four sides. */
void panes_cut(const struct look *look, const uint8_t *mask, GArray *panes);

/* The pixel `out` pixels beyond a side, at that row or column. */
static inline int side_index(const struct look *look, const struct side sides[SIDES], int side,
			     int along, float out)
{
	float across = side_at(&sides[side], along + 0.5F) + (side % 2 ? out : -out);
	return side < SIDE_TOP ? look_index(look, across, along) : look_index(look, along, across);
}
