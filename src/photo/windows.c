/*
 * The network knows what is a window, but draws it as a blob. Four-sided places in the photo have
 * the right outlines, but most are no windows. So the blobs choose among those places.
 */
#include <stdlib.h>

#include "photo/panes.h"
#include "photo/survey.h"

enum { PROBES = 8 }; /* across and down */

static float mean_within(const struct look *look, const float *plane, const struct glazing *pane)
{
	const struct side *sides = pane->sides;
	float sum = 0;
	for (int row = 0; row < PROBES; row++)
		for (int column = 0; column < PROBES; column++) {
			float down = (row + 1.0F) / (PROBES + 1),
			      y = lerp(pane->top, pane->bottom, down);
			float x =
				lerp(side_at(&sides[SIDE_LEFT], y), side_at(&sides[SIDE_RIGHT], y),
				     (column + 1.0F) / (PROBES + 1));
			sum += plane[look_index(look, x,
						lerp(side_at(&sides[SIDE_TOP], x),
						     side_at(&sides[SIDE_BOTTOM], x), down))];
		}
	return sum / (PROBES * PROBES);
}

/* High if it is only a part of its window. */
static float mean_beyond(const struct look *look, const float *plane, const struct glazing *pane)
{
	float sum = 0, out = 2.5F + 0.1F * imin(pane->right - pane->left, pane->bottom - pane->top);
	for (int side = 0; side < SIDES; side++) {
		int from = side < SIDE_TOP ? pane->top : pane->left,
		    to = side < SIDE_TOP ? pane->bottom : pane->right;
		for (int probe = 1; probe <= PROBES; probe++)
			sum += plane[side_index(look, pane->sides, side,
						from + (to - from) * probe / (PROBES + 1), out)];
	}
	return sum / (SIDES * PROBES);
}

/* The mean colour of the column so far within its left side. */
static struct shade column_colour(const struct look *look, const struct glazing *pane, float in)
{
	struct blend blend = { 0 };
	for (int probe = 1; probe <= PROBES; probe++) {
		int y = pane->top + (pane->bottom - pane->top) * probe / (PROBES + 1);
		blend_add(&blend,
			  look_shade(look, side_index(look, pane->sides, SIDE_LEFT, y, -in)), 1);
	}
	return blend_mean(&blend);
}

/* Whether it is two windows and the wall between them. */
static bool spans_wall(const struct look *look, const struct glazing *pane)
{
	int wide = pane->right - pane->left, pier = 0;
	struct shade wall = column_colour(look, pane, -4);
	struct shade glass = column_colour(look, pane, wide / 6.0F);
	for (int in = wide / 5; wide >= 20 && in < wide - wide / 5; in++) {
		struct shade column = column_colour(look, pane, in);
		bool walled = shade_contrast(column, wall) <
			      fleast(0.2F, 0.4F * shade_contrast(column, glass));
		pier = walled ? pier + 1 : 0;
		if (pier > 3 && pier * 12 > wide)
			return true;
	}
	return false;
}

static bool is_sign(const struct survey *survey, const struct glazing *pane)
{
	bool wide = pane->right - pane->left > imax(4 * (pane->bottom - pane->top) / 5, 14);
	return mean_within(&survey->look, survey->guess.lettered, pane) > (wide ? 0.06F : 0.15F) ||
	       mean_within(&survey->look, survey->guess.kinds[GUESS_THING], pane) > 0.15F ||
	       (wide && mean_within(&survey->look, survey->strokes, pane) > 0.15F);
}

/* An H or an O at the end of a name has the shape of a window. */
static bool is_letter(const struct survey *survey, const struct glazing *pane)
{
	float tall = pane->bottom - pane->top;
	bool beside = false;
	for (int right = 0; right < 2; right++) {
		int at = look_index(&survey->look, right ? pane->right + tall : pane->left - tall,
				    pane->top + tall / 2);
		beside |= survey->guess.lettered[at] > 0.15F && survey->strokes[at] > 0.4F;
	}
	return beside && tall < 24;
}

/* The sky between two columns has the shape of a window. */
static bool is_opening(const struct survey *survey, const struct glazing *pane)
{
	const float *sky = survey->guess.kinds[GUESS_SKY];
	return mean_within(&survey->look, sky, pane) + mean_beyond(&survey->look, sky, pane) >
	       0.25F;
}

static int by_worth(const void *first, const void *second)
{
	const struct glazing *a = first, *b = second;
	return a->worth != b->worth ? (a->worth < b->worth ? 1 : -1) : a->order - b->order;
}

static void place(struct photo_map *map, const struct glazing *pane)
{
	int taken = 0, area = 0;
	for (int y = pane->top; y < pane->bottom; y++)
		for (int x = pane->left; x < pane->right; x++, area++)
			taken += map->surface[y * map->width + x] == PHOTO_WINDOW;
	if (taken * 6 > area)
		return;
	for (int y = pane->top; y < pane->bottom; y++)
		for (int x = pane->left, at = y * map->width + x; x < pane->right; x++, at++)
			if (sides_hold(pane->sides, x, y) && map->surface[at] == PHOTO_BARE &&
			    !map->clear[at] && !guess_is_before_walls(map->shows[at]))
				map_mark(map, at, PHOTO_WINDOW, fleast(pane->score, 0.95F));
}

/* Windows come in rows and columns of one size, and their glass mirrors the same things. */
static bool are_alike(const struct look *look, const struct glazing *one,
		      const struct glazing *other)
{
	float wide = one->right - one->left, tall = one->bottom - one->top;
	float across = abs(one->left + one->right - other->left - other->right) / 2.0F;
	float down = abs(one->top + one->bottom - other->top - other->bottom) / 2.0F;
	bool in_row =
		across > 0.8F * wide && across < 4 * tall && down < 0.15F * tall + 0.15F * across;
	bool in_column = down > tall && down < 3 * tall && across < 0.3F * wide;
	if (!(in_row || in_column) || fabsf(other->bottom - other->top - tall) > 0.18F * tall + 1 ||
	    fabsf(other->right - other->left - wide) > 0.25F * wide + 1)
		return false;
	struct shade first = column_colour(look, one, wide / 3),
		     second = column_colour(look, other, wide / 3);
	return shade_contrast(first, second) < 0.4F;
}

/* One that is doubtful by itself is believed beside a sure one that is like it. */
static void compare_panes(const struct look *look, struct glazing *panes, guint count)
{
	g_autofree float *scores = SCRATCH(float, count + 1);
	for (guint i = 0; i < count; i++)
		for (guint k = 0; panes[i].score > 0.5F && k < count; k++)
			if (panes[k].score > 0.06F && panes[k].score < 0.5F && scores[k] == 0 &&
			    panes[k].shape > 0.45F && are_alike(look, &panes[i], &panes[k]))
				scores[k] = 0.5F;
	for (guint i = 0; i < count; i++)
		panes[i].score = fmost(panes[i].score, scores[i]);
}

void survey_windows(struct survey *survey)
{
	const struct look *look = &survey->look;
	g_autofree float *glass = plane_copy(look, survey->guess.kinds[GUESS_WINDOW]);
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++) {
		/* Shutters and signs have a colour that glass has not: it is grey, or a pale blue
		 * from the sky. */
		float paint = fmost(fabsf(look->red[at] - 0.4F * fleast(look->yellow[at], 0)),
				    fmost(0.6F * look->yellow[at], -0.45F * look->yellow[at])) /
			      (look->light[at] + 50);
		glass[at] *= 1 - 0.6F * ramp(0.14F, 0.3F, paint);
		mask[at] = glass[at] > 0.45F;
		glass[at] += 0.75F * survey->guess.kinds[GUESS_SHOP][at];
	}
	g_autoptr(GArray) found = panes_find(look, &survey->lines);
	guint seen = found->len;
	panes_cut(look, mask, found);
	struct glazing *panes = (struct glazing *)(void *)found->data;
	for (guint i = 0; i < found->len; i++) {
		struct glazing *pane = &panes[i];
		float within = mean_within(look, glass, pane),
		      shape = i < seen ? pane->shape : 0.3F * pane->shape;
		pane->score = within * (0.7F + 0.5F * shape) - 0.1F;
		pane->worth = (within - 0.7F * mean_beyond(look, glass, pane)) *
			      (1 + 0.5F * shape) *
			      powf((pane->right - pane->left) * (pane->bottom - pane->top), 0.2F);
	}
	compare_panes(look, panes, seen);
	g_array_sort(found, by_worth);
	for (guint i = 0; i < found->len; i++)
		if (panes[i].score > 0.33F && !spans_wall(look, &panes[i]) &&
		    !is_sign(survey, &panes[i]) && !is_letter(survey, &panes[i]) &&
		    !is_opening(survey, &panes[i]))
			place(survey->map, &panes[i]);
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
