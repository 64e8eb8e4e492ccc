/* Four-sided places that may be windows. */
#pragma once

#include "photo/lines.h"
#include "photo/outline.h"

struct glazing {
	struct side sides[SIDES];
	int left, top, right, bottom; /* the pixels that it touches */
	float shape;                  /* 0 to 1: how cleanly its sides are drawn */
	float score;
	struct shade glass; /* its mean colour */
	int order;
};

/* An array of struct glazing. Many overlap. */
GArray *panes_find(const struct look *look, const struct lines *lines);

/* The mean colour of the line so far beyond a side, or within it if `out` is negative. */
struct shade pane_beyond(const struct look *look, const struct glazing *pane, int side, float out);
/* Takes in the other panes of its window. */
void pane_complete(const struct look *look, struct glazing *pane);
/* Whether it is two windows and the wall between them. */
bool pane_spans_wall(const struct look *look, const struct glazing *pane);

/* The pixel `out` pixels beyond a side, at that row or column. */
static inline int side_index(const struct look *look, const struct side sides[SIDES], int side,
			     int along, float out)
{
	float across = side_at(&sides[side], along + 0.5F) + (side % 2 ? out : -out);
	return side < SIDE_TOP ? look_index(look, across, along) : look_index(look, along, across);
}
