/*
 * A dab floods outwards through colours like those under it, as far as it takes to reach edges.
 * Colours are first evened out, so that tiles and leaves do not stop it, and the flood hops thin
 * lines, so that glazing bars and wires do not. One that finds no bounds has leaked, and is tried
 * again more strictly.
 */
#include <string.h>

#include "photo/brush.h"
#include "photo/panes.h"

static const struct habit {
	int blur;      /* pixels */
	int hop;       /* pixels */
	float drift;   /* how far the colour may stray from the dab's */
	float largest; /* as a share of the photo */
} habits[PHOTO_SURFACES] = {
	[PHOTO_SKY] = { 0, 5, 0.55F, 0.85F },    [PHOTO_FOLIAGE] = { 3, 1, 0.3F, 0.5F },
	[PHOTO_GROUND] = { 2, 5, 0.45F, 0.6F },  [PHOTO_ROOF] = { 1, 1, 0.25F, 0.25F },
	[PHOTO_WINDOW] = { 0, 5, 0.35F, 0.08F },
};

struct flood {
	const struct look *look;
	const struct region *dab;
	const struct habit *habit;
	const uint8_t *barred;
	struct look soft; /* colours only */
	struct shade shade;
	float variety; /* of the colours under the dab */
	uint8_t *mask;
	int *queue;
};

static int pour(struct flood *flood, float strictness)
{
	const struct look *look = flood->look;
	float drift = (flood->habit->drift + flood->variety) / strictness,
	      step = (0.07F + flood->variety / 2) / strictness;
	int count = 0, hop = strictness < 1.5F ? flood->habit->hop : 1;
	memset(flood->mask, 0, look->count);
	REGION_FOR_EACH(at, flood->dab)
	if (shade_contrast(look_shade(&flood->soft, at), flood->shade) < drift)
		flood->mask[flood->queue[count++] = at] = 1;
	for (int i = 0; i < count; i++) {
		int from = flood->queue[i], x = from % look->width, y = from / look->width;
		struct shade here = look_shade(&flood->soft, from);
		for (int way = 0; way < 4; way++) {
			int dx = way < 2 ? 2 * way - 1 : 0, dy = way < 2 ? 0 : 2 * way - 5;
			for (int far = 1; far <= hop; far++) {
				int at = look_index(look, x + far * dx, y + far * dy);
				if (flood->mask[at] || flood->barred[at])
					break;
				struct shade there = look_shade(&flood->soft, at);
				float change = shade_contrast(
					there,
					look_shade(&flood->soft, look_index(look, x - dx, y - dy)));
				if (fmost(shade_contrast(there, here), change) < 1.5F * step &&
				    shade_contrast(there, flood->shade) < drift) {
					flood->mask[flood->queue[count++] = at] = 1;
					break;
				}
			}
		}
	}
	return count;
}

/* Takes in the lines that were hopped, and the fringe that evening out blurred. */
static void close_up(struct flood *flood)
{
	const struct look *look = flood->look;
	int reach = 3, fringe = 1 + flood->habit->blur;
	g_autofree uint8_t *outside = g_memdup2(flood->mask, look->count);
	mask_grow(look, outside, reach);
	for (int at = 0; at < look->count; at++)
		outside[at] = !outside[at];
	mask_grow(look, outside, reach);
	mask_grow(look, flood->mask, fringe);
	for (int at = 0; at < look->count; at++)
		flood->mask[at] =
			!outside[at] ||
			(flood->mask[at] && shade_contrast(look_shade(look, at), flood->shade) <
						    flood->habit->drift + flood->variety);
}

/* The commonest colour under the dab, so that it may spill a little over its surface. */
static void read_dab(struct flood *flood)
{
	flood->shade = region_shade(flood->dab, &flood->soft);
	for (int round = 0; round < 4; round++) {
		struct blend blend = { 0 };
		float variety = 0;
		REGION_FOR_EACH(at, flood->dab)
		{
			float off = shade_contrast(look_shade(&flood->soft, at), flood->shade),
			      weight = 1 / (0.02F + off * off);
			blend_add(&blend, look_shade(&flood->soft, at), weight);
			variety += off * weight;
		}
		flood->shade = blend_mean(&blend);
		flood->variety = variety / blend.weight;
	}
}

/* A flood that has left its window for the wall is ragged. */
static bool is_boxy(const struct flood *flood, int area)
{
	int width = flood->look->width, left = width, right = 0, top = PHOTO_SIDE, bottom = 0;
	for (const int *at = flood->queue; at < flood->queue + area; at++) {
		left = imin(left, *at % width), right = imax(right, *at % width + 1);
		top = imin(top, *at / width), bottom = imax(bottom, *at / width + 1);
	}
	return area > 0.55F * (right - left) * (bottom - top);
}

bool dab_fill_pane(const struct look *look, const struct region *dab, const GArray *panes,
		   uint8_t *filled)
{
	const struct glazing *best = NULL;
	float most = 0;
	for (guint i = 0; i < panes->len; i++) {
		const struct glazing *pane = &g_array_index(panes, struct glazing, i);
		int area = (pane->right - pane->left) * (pane->bottom - pane->top), held = 0;
		/* A whole window before one of its panes, but not the whole wall. */
		float worth = pane->shape * sqrtf(area) / (1 + area / 2500.0F);
		if (worth <= most || pane->shape < 0.3F ||
		    area > habits[PHOTO_WINDOW].largest * look->count + 8 * dab->area ||
		    !sides_hold(pane->sides, (dab->left + dab->right) / 2,
				(dab->top + dab->bottom) / 2))
			continue;
		REGION_FOR_EACH(at, dab)
		held += sides_hold(pane->sides, at - run->y * look->width, run->y);
		if (held * 2 > dab->area)
			best = pane, most = worth;
	}
	if (!best)
		return false;
	region_fill(dab, filled, 0);
	for (int y = best->top; y < best->bottom; y++)
		for (int x = best->left; x < best->right; x++)
			filled[y * look->width + x] |= sides_hold(best->sides, x, y);
	return true;
}

/* The mean change across one side of a box, whose sides are in the order of enum side_name. */
static float side_contrast(const struct look *look, const int box[SIDES], int side)
{
	int first = side < SIDE_TOP ? SIDE_TOP : 0, way = side % 2 ? 1 : -1;
	struct blend inner = { 0 }, outer = { 0 };
	for (int along = box[first]; along <= box[first + 1]; along++)
		for (int out = 0; out < 2; out++) {
			int across = box[side] + way * (out ? 1 : -1);
			int at = side < SIDE_TOP ? look_index(look, across, along)
						 : look_index(look, along, across);
			blend_add(out ? &outer : &inner, look_shade(look, at), 1);
		}
	return shade_contrast(blend_mean(&inner), blend_mean(&outer));
}

/* For a window whose frame has gaps: each side of the dab's box moves out to the best edge. */
static void fill_box(const struct look *look, const struct region *dab, uint8_t *mask)
{
	int box[SIDES] = { dab->left, dab->right - 1, dab->top, dab->bottom - 1 };
	int reach = 10 + 2 * (dab->right - dab->left);
	for (int side = 0; side < SIDES; side++) {
		int start = box[side], best = start, way = side % 2 ? 1 : -1;
		float most = 0.08F;
		for (int out = 0; out <= reach; out++) {
			box[side] = start + way * out;
			float worth = fleast(side_contrast(look, box, side), 0.5F) *
				      (1 - 0.6F * out / reach);
			if (worth > most)
				most = worth, best = box[side];
		}
		box[side] = best;
	}
	memset(mask, 0, look->count);
	for (int y = box[SIDE_TOP]; y <= box[SIDE_TOP + 1]; y++)
		for (int x = box[0]; x <= box[1]; x++)
			mask[look_index(look, x, y)] = 1;
}

void dab_fill(const struct look *look, const struct region *dab, enum photo_surface surface,
	      const uint8_t *barred, uint8_t *filled)
{
	const struct habit *habit = &habits[surface];
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	g_autofree int *queue = SCRATCH(int, look->count);
	struct flood flood = { .look = look,
			       .dab = dab,
			       .habit = habit,
			       .barred = barred,
			       .mask = mask,
			       .queue = queue };
	look_init_blurred(&flood.soft, look, habit->blur, habit->blur);
	read_dab(&flood);
	int area = 0;
	for (int attempt = 0; attempt < 4 && !area; attempt++) {
		area = pour(&flood, 1 + 0.6F * attempt * attempt);
		if (area > habit->largest * look->count + dab->area ||
		    (surface == PHOTO_WINDOW && !is_boxy(&flood, area)))
			area = 0;
	}
	bool boxed = surface == PHOTO_WINDOW && area < 2 * dab->area;
	if (boxed)
		fill_box(look, dab, mask);
	else if (area)
		close_up(&flood);
	if (area || boxed) {
		/* Paint that has strayed over the edge of what it filled was not meant. */
		if (region_share(dab, mask, 1) > 0.6F)
			region_fill(dab, filled, 0);
		for (int at = 0; at < look->count; at++)
			filled[at] |= mask[at] && !barred[at];
	}
	look_finish(&flood.soft);
}
