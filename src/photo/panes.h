/* Four-sided places that may be windows. */
#pragma once

#include "photo/outline.h"
#include "photo/survey.h"

struct pane {
	struct side sides[SIDES];
	int left, top, right, bottom; /* the pixels that it touches */
	float shape;                  /* 0 to 1: how cleanly its sides are drawn */
	float score;
	int order;
};

/* Each appends to an array of struct pane: patches of one light, and pairs of upright lines. */
void panes_from_patches(const struct survey *survey, GArray *panes);
void panes_from_lines(const struct survey *survey, GArray *panes);

/* Appends it if it has a window's proportions. */
void panes_add(GArray *panes, const struct look *look, const struct side sides[SIDES], float shape);

/* The pixel `out` pixels beyond a side, at that row or column. */
static inline int side_index(const struct look *look, const struct side sides[SIDES], int side,
			     int along, float out)
{
	float across = side_at(&sides[side], along + 0.5f) + (side % 2 ? out : -out);
	return side < SIDE_TOP ? look_index(look, across, along) : look_index(look, along, across);
}
