/*
 * A window is a patch that is darker than its frame or wall (or, with a curtain or the sky in it,
 * lighter), and has four straight sides, two of them upright. The photo is cut at many levels of
 * light to find such patches. Windows come in rows and columns, so like ones vouch for each other.
 */
#include <stdlib.h>

#include "photo/outline.h"
#include "photo/survey.h"

#define MOST_CANDIDATES 2000

struct window_pane {
	struct side sides[SIDES];
	int left, top, right, bottom;
	float shape; /* 0 to 1: its own merit */
	float score;
	int order;
};

struct window_search {
	const struct survey *survey;
	struct window_pane *panes;
	int count;
};

/* Takes each pixel to the lowest of its neighbours, or the highest. */
static void erode(const struct look *look, float *plane, float sign)
{
	g_autofree float *copy = plane_create(look);
	const int steps[] = { 1, look->width };
	for (size_t i = 0; i < LENGTH(steps); i++) {
		for (int at = 0; at < look->count; at++)
			copy[at] = sign * plane[at];
		for (int at = steps[i]; at < look->count - steps[i]; at++)
			plane[at] = sign * fleast(copy[at],
						  fleast(copy[at - steps[i]], copy[at + steps[i]]));
	}
}

/* The contrast across a side, as a share of the light; 0 if sky or leaves are beyond it. */
static float side_contrast(const struct survey *survey, const struct outline *outline, int side)
{
	const struct look *look = &survey->look;
	int from = side < SIDE_TOP ? outline->top : outline->left,
	    to = side < SIDE_TOP ? outline->bottom : outline->right;
	float outwards = side % 2 ? 1.5f : -1.5f, step = 0, light = 0;
	int open = 0;
	for (int along = from; along < to; along++) {
		float across = side_at(&outline->sides[side], along + 0.5f);
		int out = side < SIDE_TOP ? look_index(look, across + outwards, along)
					  : look_index(look, along, across + outwards);
		int in = side < SIDE_TOP ? look_index(look, across - outwards, along)
					 : look_index(look, along, across - outwards);
		step += look->light[out] - look->light[in];
		light += fmost(look->light[out], look->light[in]) + 25;
		open += survey->map->surface[out] == PHOTO_SKY ||
			survey->map->surface[out] == PHOTO_FOLIAGE;
	}
	return open * 2 > to - from ? 0 : fabsf(step) / light;
}

static float judge(const struct survey *survey, const struct region *region,
		   const struct outline *outline, bool pale)
{
	const struct look *look = &survey->look;
	const struct side *sides = outline->sides;
	float x = (region->left + region->right) / 2.0f, y = (region->top + region->bottom) / 2.0f;
	float wide = side_at(&sides[SIDE_RIGHT], y) - side_at(&sides[SIDE_LEFT], y);
	float tall = side_at(&sides[SIDE_BOTTOM], x) - side_at(&sides[SIDE_TOP], x);
	if (wide < 3 || tall < 6)
		return 0;
	float score =
		ramp(0.25f, 0.14f,
		     fmost(fabsf(sides[SIDE_LEFT].slope), fabsf(sides[SIDE_RIGHT].slope))) *
		ramp(0.2f + 4 / wide, 0.1f + 1 / wide,
		     fabsf(sides[SIDE_TOP].slope - sides[SIDE_BOTTOM].slope)) *
		ramp(0.45f, 0.85f, sides[SIDE_LEFT].straight * sides[SIDE_RIGHT].straight + 0.1f) *
		ramp(0.3f, 0.8f, sides[SIDE_TOP].straight * sides[SIDE_BOTTOM].straight + 0.15f) *
		ramp(0.5f, 0.8f, region->area / (wide * tall)) *
		ramp(1.4f, 1.15f, region->area / (wide * tall)) * ramp(7, 4, tall / wide) *
		ramp(4, 2.2f, wide / tall) * (0.55f + 0.45f * ramp(30, 150, region->area));
	if (score < 0.1f)
		return 0;
	float least = 1, sum = 0;
	for (int side = 0; side < SIDES; side++) {
		float contrast = side_contrast(survey, outline, side);
		least = fleast(least, contrast), sum += contrast;
	}
	struct shade shade = region_shade(region, look);
	/* Glass is grey, or blue from the sky. Shutters, doors and signs have colours. */
	float paint = fmost(fabsf(shade.red - 0.4f * fleast(shade.yellow, 0)),
			    fmost(shade.yellow, -0.5f * shade.yellow)) /
		      (shade.light + 50);
	score *= ramp(0.03f, 0.14f, least) * ramp(0.08f, 0.3f, sum / SIDES) *
		 ramp(0.26f, 0.13f, paint) *
		 ramp(0.6f, 0.9f, region_share(region, survey->map->surface, PHOTO_BARE)) *
		 ramp(0.8f, 0.95f, region_share(region, survey->map->clear, 0));
	if (pale)
		score *= 0.7f * ramp(6, -4, shade.yellow) * ramp(235, 200, shade.light) *
			 ramp(60, 120, region->area);
	float horizon = survey->map->horizon;
	return score * ramp(horizon + 12, horizon - 6, region->top);
}

static void cut(struct window_search *search, const uint8_t *mask, bool pale)
{
	const struct look *look = &search->survey->look;
	struct regions regions;
	regions_init(&regions, look, mask);
	for (const struct region *region = regions.all; region < regions.all + regions.count;
	     region++) {
		int box = (region->right - region->left) * (region->bottom - region->top);
		if (region->area < 28 || box > look->count / 5 || region->area * 5 < box * 2 ||
		    search->count == MOST_CANDIDATES)
			continue;
		struct outline outline;
		outline_init(&outline, region, look);
		float shape = judge(search->survey, region, &outline, pale);
		if (shape < 0.15f)
			continue;
		struct window_pane *pane = &search->panes[search->count];
		*pane = (struct window_pane){ .left = region->left,
					      region->top,
					      region->right,
					      region->bottom,
					      shape,
					      0,
					      search->count++ };
		for (int side = 0; side < SIDES; side++)
			pane->sides[side] = outline.sides[side];
	}
	regions_finish(&regions);
}

static bool vouches(const struct window_pane *a, const struct window_pane *b)
{
	int wide = a->right - a->left, tall = a->bottom - a->top;
	int dx = abs(a->left + a->right - b->left - b->right) / 2,
	    dy = abs(a->top + a->bottom - b->top - b->bottom) / 2;
	if (abs(b->right - b->left - wide) > 1 + wide / 3 ||
	    abs(b->bottom - b->top - tall) > 1 + tall / 3)
		return false;
	return (dx >= wide && dx < 4 * tall && dy < dx / 3 + 2) ||
	       (dy >= tall && dy < 4 * tall && dx < wide / 2 + 2);
}

static int by_worth(const void *first, const void *second)
{
	const struct window_pane *a = first, *b = second;
	float worth_a = a->score * sqrtf((a->right - a->left) * (a->bottom - a->top));
	float worth_b = b->score * sqrtf((b->right - b->left) * (b->bottom - b->top));
	return worth_a != worth_b ? (worth_a < worth_b ? 1 : -1) : a->order - b->order;
}

static void place(struct photo_map *map, const struct window_pane *pane)
{
	int taken = 0, area = 0;
	for (int y = pane->top; y < pane->bottom; y++)
		for (int x = pane->left; x < pane->right; x++, area++)
			taken += map->surface[y * map->width + x] == PHOTO_WINDOW;
	if (taken * 4 > area)
		return;
	for (int y = pane->top; y < pane->bottom; y++)
		for (int x = pane->left; x < pane->right; x++)
			if (sides_hold(pane->sides, x, y) &&
			    map->surface[y * map->width + x] != PHOTO_SKY)
				map_mark(map, y * map->width + x, PHOTO_WINDOW,
					 fleast(pane->score, 0.95f));
}

void survey_windows(struct survey *survey)
{
	static const float levels[] = { 14, 22, 32, 44, 58, 74, 92, 112, 135, 160, 190 };
	const struct look *look = &survey->look;
	g_autofree struct window_pane *panes = g_new(struct window_pane, MOST_CANDIDATES);
	g_autofree float *plane = plane_create(look);
	g_autofree uint8_t *mask = g_new(uint8_t, look->count);
	struct window_search search = { survey, panes, 0 };
	/* Without thin bright lines, which are glazing bars; as it is; and without thin dark ones.
	 */
	for (int way = 1; way >= -1; way--) {
		for (int at = 0; at < look->count; at++)
			plane[at] = look->light[at];
		if (way) {
			erode(look, plane, way);
			erode(look, plane, -way);
		}
		for (size_t level = 0; level < LENGTH(levels); level++) {
			for (int pale = 0; pale < 1 + (!way && level > 3); pale++) {
				for (int at = 0; at < look->count; at++)
					mask[at] = (plane[at] < levels[level]) != pale;
				cut(&search, mask, pale);
			}
		}
	}
	for (struct window_pane *pane = panes; pane < panes + search.count; pane++) {
		float friend = 0;
		for (const struct window_pane *other = panes; other < panes + search.count; other++)
			if (other->shape > friend && vouches(pane, other))
				friend = other->shape;
		pane->score = pane->shape * (0.65f + 0.7f * friend);
	}
	qsort(panes, search.count, sizeof(*panes), by_worth);
	for (const struct window_pane *pane = panes; pane < panes + search.count; pane++)
		if (pane->score > 0.3f)
			place(survey->map, pane);
}

/* Panes with only a bar between them are one window. */
void map_list_windows(struct photo_map *map, const struct look *look)
{
	g_autofree uint8_t *mask = g_new(uint8_t, look->count);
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
							 confidence / 255.0f };
	}
	regions_finish(&regions);
}
