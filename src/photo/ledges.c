/*
 * Snow stands on the skyline, on the sill under each window, and on edges that look like the top of
 * something: long and straight with a shadow beneath, or arched and close to the ground, as cars
 * are. The best take their places first, and keep others from crowding them.
 */
#include <stdlib.h>

#include "photo/edges.h"

#define SPACING 7 /* rows between one ledge and the next */

struct placing {
	const struct survey *survey;
	uint8_t *taken;
};

static bool is_free(const struct placing *placing, const struct path *path, int x)
{
	const struct look *look = &placing->survey->look;
	const struct photo_map *map = placing->survey->map;
	int on = look_index(look, x, path->y[x] + 1.5F), over = look_index(look, x, path->y[x] - 2);
	return path->y[x] > 2 && !placing->taken[on] && !map->clear[on] && !map->clear[over] &&
	       (map->surface[on] == PHOTO_BARE ||
		(map->surface[on] == PHOTO_ROOF && map->surface[over] == PHOTO_SKY)) &&
	       map->surface[look_index(look, x, path->y[x] + 4)] != PHOTO_GROUND &&
	       map->surface[look_index(look, x, path->y[x] + 8)] != PHOTO_GROUND;
}

/* Adds the stretches of a path that are free, and at least so long. */
static void place(struct placing *placing, const struct path *path, int shortest, float confidence)
{
	const struct look *look = &placing->survey->look;
	for (int from = path->from, to; from < path->to; from = to + 1) {
		for (to = from; to < path->to && is_free(placing, path, to);)
			to++;
		if (to - from < shortest)
			continue;
		map_add_ledge(placing->survey->map, path, from, to, 1.3F, confidence);
		for (int x = from; x < to; x++)
			for (int dy = -SPACING; dy <= SPACING; dy++)
				placing->taken[look_index(look, x, path->y[x] + dy)] = 1;
	}
}

static bool is_hazy(const struct look *look, int at)
{
	return look->yellow[at] < -14 && look->light[at] > 95 && look->rough[at] < 0.006F;
}

static void place_skyline(struct placing *placing)
{
	const struct look *look = &placing->survey->look;
	const struct photo_map *map = placing->survey->map;
	struct path path = { 0 };
	for (int x = 0; x <= look->width; x++) {
		int y = x < look->width ? map->skyline[x] : 0;
		/* Twigs, wires, distant hills and the sky that was missed hold nothing. */
		if (y &&
		    (map->surface[look_index(look, x, y + 4)] == PHOTO_FOLIAGE ||
		     is_hazy(look, look_index(look, x, y + 6)) ||
		     shade_distance(look_shade(look, look_index(look, x, y - 2)),
				    look_shade(look, look_index(look, x, y + 4))) < 25 ||
		     look->edge[look_index(look, x, y)] + look->edge[look_index(look, x, y - 1)] <
			     14))
			y = 0;
		if (x && (!y || !path.y[x - 1] || abs(y - map->skyline[x - 1]) > 3)) {
			path.to = x;
			place(placing, &path, 6, 0.9F);
			path.from = x;
		}
		if (x < look->width)
			path.y[x] = y;
	}
}

static void place_sill(struct placing *placing, int index)
{
	const struct photo_map *map = placing->survey->map;
	const struct photo_window *window = &map->windows[index];
	struct path path = { window->x, window->x + window->width, { 0 } };
	float ends[2];
	int inset = window->width / 5;
	for (int side = 0; side < 2; side++) {
		int x = side ? path.to - 1 - inset : path.from + inset,
		    y = window->y + window->height;
		while (y > window->y && map->window_at[(y - 1) * map->width + x] != index + 1)
			y--;
		ends[side] = y;
	}
	float slope = (ends[1] - ends[0]) / imax(window->width - 1 - 2 * inset, 1);
	if (window->confidence < 0.45F || fabsf(slope) > 0.7F)
		return;
	path.from = imax(path.from - 1, 0), path.to = imin(path.to + 1, map->width);
	for (int x = path.from; x < path.to; x++)
		path.y[x] = ends[0] + 0.8F + slope * (x - window->x - inset);
	place(placing, &path, imax(5, window->width / 2), 0.5F + window->confidence / 2);
}

void survey_ledges(struct survey *survey)
{
	g_autofree uint8_t *taken = SCRATCH(uint8_t, survey->look.count);
	g_autofree struct edge *edges = SCRATCH(struct edge, MOST_EDGES);
	struct placing placing = { survey, taken };
	if (survey->country < 0.9F)
		place_skyline(&placing);
	int count = edges_find(survey, edges);
	for (int i = 0; i < survey->map->window_count; i++)
		place_sill(&placing, i);
	for (const struct edge *edge = edges; edge < edges + count; edge++)
		place(&placing, &edge->path, 12, fleast(0.3F + 0.6F * edge->score, 0.9F));
}
