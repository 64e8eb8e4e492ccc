/* A pane is often half of a window. The rest lies beyond a thin bar, between the same edges. */
#include "photo/panes.h"

#define WIDEST_BAR 3

struct shade pane_beyond(const struct look *look, const struct glazing *pane, int side, float out)
{
	enum { PROBES = 9 };
	int from = side < SIDE_TOP ? pane->top : pane->left,
	    to = side < SIDE_TOP ? pane->bottom : pane->right;
	struct blend blend = { 0 };
	for (int probe = 1; probe <= PROBES; probe++) {
		int along = from + (to - from) * probe / (PROBES + 1);
		blend_add(&blend, look_shade(look, side_index(look, pane->sides, side, along, out)),
			  1);
	}
	return blend_mean(&blend);
}

/* Whether both of the sides that meet this one go on so far beyond it, with no glass outside. */
static bool flanks_go_on(const struct look *look, const struct glazing *pane, int side, int out,
			 struct shade between)
{
	const int ends[SIDES] = { pane->left - out, pane->right - 1 + out, pane->top - out,
				  pane->bottom - 1 + out };
	const float *slopes = side < SIDE_TOP ? look->dy : look->dx;
	int first = side < SIDE_TOP ? SIDE_TOP : SIDE_LEFT;
	for (int flank = first; flank < first + 2; flank++) {
		float edge = 0;
		for (int by = -1; by <= 1; by++)
			edge = fmost(edge, fabsf(slopes[side_index(look, pane->sides, flank,
								   ends[side], by)]));
		int outside = side_index(look, pane->sides, flank, ends[side], 1.5F);
		if (edge < 2 + 0.04F * between.light ||
		    shade_contrast(look_shade(look, outside), between) < 0.16F)
			return false;
	}
	return true;
}

/* How far the window goes on beyond a side; 0 if it does not, or never ends. */
static int find_reach(const struct look *look, const struct glazing *pane, int side)
{
	int wide = pane->right - pane->left, tall = pane->bottom - pane->top;
	int furthest = WIDEST_BAR + (side < SIDE_TOP ? imin(3 * wide, 3 * tall / 2)
						     : imin(3 * tall / 2, 4 * wide - tall)),
	    reach = 0, lines = 0;
	for (int out = 1; out - reach <= WIDEST_BAR + 1; out++) {
		if (reach > furthest)
			return 0;
		struct shade line = pane_beyond(look, pane, side, out - 0.5F);
		/* One sash may have a blind, but it has no colour of its own. */
		bool blind = side >= SIDE_TOP && fabsf(line.red - pane->glass.red) < 7 &&
			     fabsf(line.yellow - pane->glass.yellow) < 14;
		if ((blind || shade_contrast(line, pane->glass) < 0.4F) &&
		    flanks_go_on(look, pane, side, out, line))
			reach = out, lines++;
	}
	return lines >= 4 && lines * 2 > reach ? reach : 0;
}

void pane_complete(const struct look *look, struct glazing *pane)
{
	for (int side = SIDES - 1; side >= 0; side--) {
		int reach = find_reach(look, pane, side) * (side % 2 ? 1 : -1);
		int *ends[SIDES] = { &pane->left, &pane->right, &pane->top, &pane->bottom };
		pane->sides[side].offset += reach;
		*ends[side] = iclamp(*ends[side] + reach, 0,
				     side < SIDE_TOP ? look->width : look->height);
	}
}

bool pane_spans_wall(const struct look *look, const struct glazing *pane)
{
	int wide = pane->right - pane->left, pier = 0;
	struct shade wall = pane_beyond(look, pane, SIDE_LEFT, 3);
	/* A frame or a jamb is narrow, and may well have the colour of a blind. */
	for (int i = 0; i < 4; i++)
		if (wide < 20 ||
		    shade_contrast(wall, pane_beyond(look, pane, i % 2, i < 2 ? 3 : 6)) > 0.3F)
			return false;
	for (int in = wide / 5; in < wide - wide / 5; in++) {
		struct shade column = pane_beyond(look, pane, SIDE_LEFT, -in);
		float apart = shade_contrast(column, wall);
		pier = apart < fleast(0.2F, 0.7F * shade_contrast(column, pane->glass)) ? pier + 1
											: 0;
		if (pier > WIDEST_BAR && pier * 12 > wide)
			return true;
	}
	return false;
}
