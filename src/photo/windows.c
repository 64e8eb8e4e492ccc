/*
 * A window is a pane that differs from what lies beyond each of its four sides, has the colours of
 * glass, and is not blank as doors and boards are. Windows come in rows and columns, so like ones
 * vouch for each other.
 */
#include <stdlib.h>

#include "photo/panes.h"
#include "photo/survey.h"

#define PROBES 9 /* across and down */

struct inside {
	struct shade shade;
	float variety; /* the spread of its light */
	float paint;   /* the share that has a colour which glass has not */
	float flat;    /* as in struct look */
	float free;    /* the share that is nothing else already */
};

static struct inside look_inside(const struct survey *survey, const struct glazing *pane)
{
	const struct look *look = &survey->look;
	const struct side *sides = pane->sides;
	struct inside inside = { 0 };
	struct blend blend = { 0 };
	for (int i = 0; i < PROBES * PROBES; i++) {
		int row = i / PROBES;
		float across = (i % PROBES + 1.0F) / (PROBES + 1),
		      down = (row + 1.0F) / (PROBES + 1), y = lerp(pane->top, pane->bottom, down);
		float x =
			lerp(side_at(&sides[SIDE_LEFT], y), side_at(&sides[SIDE_RIGHT], y), across);
		int at = look_index(
			look, x,
			lerp(side_at(&sides[SIDE_TOP], x), side_at(&sides[SIDE_BOTTOM], x), down));
		struct shade shade = look_shade(look, at);
		blend_add(&blend, shade, 1);
		inside.variety += square(shade.light);
		/* Glass is grey, or blue from the sky. */
		inside.paint += ramp(0.1F, 0.24F,
				     fmost(fabsf(shade.red - 0.4F * fleast(shade.yellow, 0)),
					   fmost(0.8F * shade.yellow, -0.5F * shade.yellow)) /
					     (shade.light + 50));
		inside.flat += look->flat[at] / (PROBES * PROBES);
		inside.free +=
			(survey->map->surface[at] == PHOTO_BARE ||
			 (survey->map->surface[at] == PHOTO_FOLIAGE && survey->built[at] > 0.1F)) &&
			!survey->map->clear[at];
	}
	inside.shade = blend_mean(&blend);
	inside.variety =
		sqrtf(fmost(inside.variety / blend.weight - square(inside.shade.light), 0));
	inside.paint /= blend.weight;
	inside.free /= blend.weight;
	return inside;
}

/* What lies round a pane. */
struct setting {
	bool open;         /* sky or leaves touch a side, as round a chimney */
	float sky, ground; /* their shares of what is near */
	float clutter;     /* how much the colours vary down each side: little, on a wall */
};

static struct setting look_around(const struct survey *survey, const struct glazing *pane)
{
	enum { RINGS = 4 };
	const struct look *look = &survey->look;
	struct setting setting = { 0 };
	for (int side = 0; side < SIDES; side++) {
		int from = side < SIDE_TOP ? pane->top : pane->left,
		    to = side < SIDE_TOP ? pane->bottom : pane->right, open = 0;
		struct shade wall = pane_beyond(look, pane, side, 4);
		for (int i = 0; i < PROBES * RINGS; i++) {
			int along = from + (to - from) * (i % PROBES + 1) / (PROBES + 1),
			    ring = i / PROBES;
			int at = side_index(look, pane->sides, side, along, 4 + 4 * ring);
			int surface = survey->map->surface[at];
			setting.sky += (surface == PHOTO_SKY) * (1.0F / (SIDES * PROBES * RINGS));
			setting.ground +=
				(surface == PHOTO_GROUND) * (1.0F / (SIDES * PROBES * RINGS));
			if (ring)
				continue;
			open += surface == PHOTO_SKY
					? 3
					: surface == PHOTO_FOLIAGE && side != SIDE_BOTTOM;
			if (side < SIDE_TOP)
				setting.clutter +=
					shade_contrast(wall, look_shade(look, at)) / (2 * PROBES);
		}
		setting.open |= open * 2 >= PROBES;
	}
	return setting;
}

/* The share of a side along which there is an edge that runs its way. */
static float edge_along(const struct look *look, const struct glazing *pane, int side)
{
	int from = side < SIDE_TOP ? pane->top : pane->left,
	    to = side < SIDE_TOP ? pane->bottom : pane->right, found = 0;
	const float *across = side < SIDE_TOP ? look->dx : look->dy,
		    *along = side < SIDE_TOP ? look->dy : look->dx;
	for (int probe = 1; probe <= 2 * PROBES; probe++) {
		bool edge = false;
		for (int out = -1; out <= 1; out++) {
			int at = side_index(look, pane->sides, side,
					    from + (to - from) * probe / (2 * PROBES + 1), out);
			edge |= fabsf(across[at]) >
				2.5F + (side < SIDE_TOP ? 2 : 1) * fabsf(along[at]);
		}
		found += edge;
	}
	return found / (2.0F * PROBES);
}

/* With no ground in sight, it is a guess. */
static float eye_level(const struct survey *survey)
{
	return survey->grounded ? survey->map->horizon : survey->look.height;
}

static float judge(const struct survey *survey, const struct glazing *pane, struct inside inside)
{
	float least = 1, mean = 0, darker = 0, ruled = 1;
	float horizon = eye_level(survey);
	for (int side = 0; side < SIDES; side++) {
		struct shade beyond = pane_beyond(&survey->look, pane, side, 1.5F);
		float contrast = shade_contrast(beyond, inside.shade);
		least = fleast(least, contrast), mean += contrast / SIDES;
		ruled = fleast(ruled, edge_along(&survey->look, pane, side) +
					      0.2F * (side == SIDE_BOTTOM));
		darker += (beyond.light > inside.shade.light) * (1.0F / SIDES);
	}
	int wide = pane->right - pane->left, tall = pane->bottom - pane->top;
	/* The larger it is, the worse a mistake looks. A tall one that reaches below eye level is a
	 * door. */
	float doubt = ramp(800, 9000, wide * tall), low = (pane->bottom - horizon) / tall;
	if (pane->shape < 0.3F + 0.4F * doubt - 0.15F * (doubt <= 0) ||
	    (doubt > 0.1F &&
	     (pane->left < 2 || pane->top < 2 || pane->right > survey->look.width - 2)))
		return 0;
	float lively = ramp(0.04F, 0.16F, inside.variety / (inside.shade.light + 30));
	float large = ramp(300, 1500, wide * tall);
	/* Pale walls lie between dark windows, and have four sides too. */
	float pale = (1 - darker) * ramp(0.25F, 0.6F, inside.shade.light / survey->look.white);
	/* Fences, shutters and roller doors are all stripes. */
	float stripes = ramp(0.5F, 0.75F, fabsf(inside.flat)) * ramp(12, 20, imin(wide, tall));
	return (1 - stripes) * pane->shape * ramp(0.05F, 0.2F, least - 0.1F * doubt) *
	       ramp(0.5F, 0.8F, ruled) *
	       (1 - 0.5F * large * ramp(1.8F, 2.6F, (float)tall / wide) * ramp(0, 0.2F, low)) *
	       ramp(0.12F, 0.4F, mean) * ramp(0.6F, 0.9F, inside.free) *
	       lerp(1, (0.3F + 0.5F * lively) * ramp(14, 0, inside.shade.yellow), pale) *
	       lerp(1, 0.3F + 0.7F * lively, large) *
	       ramp(0.75F - 0.3F * doubt, 0.35F - 0.2F * doubt, inside.paint) *
	       lerp(1, 0.5F + 0.5F * large, ramp(horizon - 14, horizon - 4, pane->top)) *
	       ramp(horizon + 16, horizon - 2, pane->top);
}

static bool vouches(const struct glazing *a, const struct glazing *b)
{
	int wide = a->right - a->left, tall = a->bottom - a->top;
	int dx = abs(a->left + a->right - b->left - b->right) / 2,
	    dy = abs(a->top + a->bottom - b->top - b->bottom) / 2;
	if (abs(b->right - b->left - wide) > 1 + wide / 3 ||
	    abs(b->bottom - b->top - tall) > 1 + tall / 3 ||
	    shade_contrast(a->glass, b->glass) > 0.5F)
		return false;
	return (dx >= wide && dx < 4 * tall && dy < dx / 3 + 2) ||
	       (dy >= tall && dy < 4 * tall && dx < wide / 2 + 2);
}

/* Whether both are much the same place. */
static bool repeats(const struct glazing *a, const struct glazing *b)
{
	int wide = imin(a->right, b->right) - imax(a->left, b->left),
	    tall = imin(a->bottom, b->bottom) - imax(a->top, b->top);
	return wide > 0 && 5 * wide * tall > 3 * imax((a->right - a->left) * (a->bottom - a->top),
						      (b->right - b->left) * (b->bottom - b->top));
}

/* A sign, a signal or a coat can have a pane's shape, but it is alone, and not set in a wall. */
static float judge_in_company(const struct survey *survey, const struct glazing *pane,
			      const struct glazing *panes, int count)
{
	struct setting setting = look_around(survey, pane);
	if (setting.open || pane_spans_wall(&survey->look, pane))
		return 0;
	float friend = 0, wide = pane->right - pane->left, tall = pane->bottom - pane->top;
	int findings = 0;
	for (int i = 0; i < count; i++) {
		findings += repeats(pane, &panes[i]);
		if (panes[i].shape > friend && vouches(pane, &panes[i]))
			friend = panes[i].shape;
	}
	float standing = ramp(-0.3F, 0.1F, (pane->bottom - eye_level(survey)) / tall) *
			 ramp(1.3F, 2, tall / wide);
	return pane->shape * (0.6F + 0.75F * friend) * (0.75F + 0.1F * imin(findings, 4)) *
	       (1 - 0.65F * ramp(0.14F, 0.36F, setting.clutter) * (1 - 0.6F * friend)) *
	       (1 - ramp(0.04F, 0.2F, setting.sky) * (1 - 0.7F * friend)) *
	       (1 - 0.5F * ramp(0.02F, 0.15F, setting.ground)) *
	       (1 - 0.65F * standing * (1 - 0.4F * friend));
}

static int by_worth(const void *first, const void *second)
{
	const struct glazing *a = first, *b = second;
	float worth_a = square(a->score) * (a->right - a->left) * (a->bottom - a->top);
	float worth_b = square(b->score) * (b->right - b->left) * (b->bottom - b->top);
	return worth_a != worth_b ? (worth_a < worth_b ? 1 : -1) : a->order - b->order;
}

static void place(struct survey *survey, struct glazing *pane)
{
	struct photo_map *map = survey->map;
	int taken = 0, area = 0;
	for (int y = pane->top; y < pane->bottom; y++)
		for (int x = pane->left; x < pane->right; x++, area++)
			taken += map->surface[y * map->width + x] == PHOTO_WINDOW;
	if (taken * 4 > area)
		return;
	pane_complete(&survey->look, pane);
	for (int y = pane->top; y < pane->bottom; y++)
		for (int x = pane->left; x < pane->right; x++)
			if (sides_hold(pane->sides, x, y) &&
			    map->surface[y * map->width + x] != PHOTO_SKY &&
			    map->surface[y * map->width + x] != PHOTO_GROUND)
				map_mark(map, y * map->width + x, PHOTO_WINDOW,
					 fleast(pane->score, 0.95F));
}

void survey_windows(struct survey *survey)
{
	GArray *found = panes_find(&survey->look, &survey->lines);
	int count = 0, all = found->len;
	g_autofree struct glazing *panes = (struct glazing *)g_array_free(found, false);
	for (int i = 0; i < all; i++) {
		panes[count] = panes[i];
		struct inside inside = look_inside(survey, &panes[i]);
		panes[count].shape = judge(survey, &panes[i], inside);
		panes[count].glass = inside.shade;
		count += panes[count].shape > 0.12F;
	}
	if (!count)
		return;
	for (int i = 0; i < count; i++)
		panes[i].score = judge_in_company(survey, &panes[i], panes, count);
	qsort(panes, count, sizeof(*panes), by_worth);
	for (int i = 0; i < count; i++)
		if (panes[i].score > 0.24F)
			place(survey, &panes[i]);
}

/* Panes with only a bar between them are one window. */
void map_list_windows(struct photo_map *map, const struct look *look)
{
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = map->surface[at] == PHOTO_WINDOW, map->window_at[at] = 0;
	mask_grow(look, mask, 1);
	struct regions regions;
	regions_init(&regions, look, mask);
	map->window_count = regions.count;
	map->windows = g_renew(struct photo_window, map->windows, regions.count);
	for (int i = 0; i < regions.count; i++) {
		int left = look->width, top = look->height, right = 0, bottom = 0, confidence = 0;
		REGION_FOR_EACH(at, &regions.all[i])
		{
			if (map->surface[at] != PHOTO_WINDOW)
				continue;
			int x = at - run->y * look->width;
			left = imin(left, x), right = imax(right, x + 1);
			top = imin(top, run->y), bottom = run->y + 1;
			confidence = imax(confidence, map->confidence[at]);
			map->window_at[at] = i + 1;
		}
		map->windows[i] = (struct photo_window){ left, top, right - left, bottom - top,
							 confidence / 255.0F };
	}
	regions_finish(&regions);
}
