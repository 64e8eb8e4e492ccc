/*
 * Snow stands on the skyline, on the sill under each window, and on edges that look like the top of
 * something: long and straight with a shadow beneath, or arched and close to the ground, as cars
 * are. The best take their places first, and keep others from crowding them.
 */
#include <stdlib.h>

#include "photo/path.h"
#include "photo/survey.h"

#define SPACING 7 /* rows between one ledge and the next */
#define MOST_EDGES 600

struct edge {
	struct path path;
	float score;
	int order;
};

struct search {
	const struct survey *survey;
	uint8_t *taken;
	struct edge *edges;
	int count;
};

static bool is_free(const struct search *search, const struct path *path, int x)
{
	const struct look *look = &search->survey->look;
	const struct photo_map *map = search->survey->map;
	int on = look_index(look, x, path->y[x] + 1.5f), over = look_index(look, x, path->y[x] - 2);
	return path->y[x] > 2 && !search->taken[on] && !map->clear[on] && !map->clear[over] &&
	       (map->surface[on] == PHOTO_BARE ||
		(map->surface[on] == PHOTO_ROOF && map->surface[over] == PHOTO_SKY)) &&
	       map->surface[look_index(look, x, path->y[x] + 4)] != PHOTO_GROUND &&
	       map->surface[look_index(look, x, path->y[x] + 8)] != PHOTO_GROUND;
}

/* Adds the stretches of a path that are free, and at least so long. */
static void place(struct search *search, const struct path *path, int shortest, float confidence)
{
	const struct look *look = &search->survey->look;
	for (int from = path->from, to; from < path->to; from = to + 1) {
		for (to = from; to < path->to && is_free(search, path, to);)
			to++;
		if (to - from < shortest)
			continue;
		map_add_ledge(search->survey->map, path, from, to, 1.3f, confidence);
		for (int x = from; x < to; x++)
			for (int dy = -SPACING; dy <= SPACING; dy++)
				search->taken[look_index(look, x, path->y[x] + dy)] = 1;
	}
}

static void place_skyline(struct search *search)
{
	const struct look *look = &search->survey->look;
	const struct photo_map *map = search->survey->map;
	struct path path = { 0 };
	for (int x = 0; x <= look->width; x++) {
		int y = x < look->width ? map->skyline[x] : 0;
		/* Twigs, wires and the sky that was missed hold nothing. */
		if (y &&
		    (map->surface[look_index(look, x, y + 4)] == PHOTO_FOLIAGE ||
		     shade_distance(look_shade(look, look_index(look, x, y - 2)),
				    look_shade(look, look_index(look, x, y + 4))) < 25 ||
		     look->edge[look_index(look, x, y)] + look->edge[look_index(look, x, y - 1)] <
			     14))
			y = 0;
		if (x && (!y || !path.y[x - 1] || abs(y - map->skyline[x - 1]) > 3)) {
			path.to = x;
			place(search, &path, 6, 0.9f);
			path.from = x;
		}
		if (x < look->width)
			path.y[x] = y;
	}
}

static void place_sill(struct search *search, int index)
{
	const struct photo_map *map = search->survey->map;
	const struct photo_window *window = &map->windows[index];
	struct path path = { window->x, window->x + window->width, { 0 } };
	float ends[2];
	for (int side = 0; side < 2; side++) {
		int x = side ? path.to - 1 - window->width / 5 : path.from + window->width / 5,
		    y = window->y + window->height;
		while (y > window->y && map->window_at[(y - 1) * map->width + x] != index + 1)
			y--;
		ends[side] = y;
	}
	float slope = (ends[1] - ends[0]) / imax(window->width - 1 - window->width / 5 * 2, 1);
	if (fabsf(slope) > 0.7f)
		return;
	path.from = imax(path.from - 1, 0), path.to = imin(path.to + 1, map->width);
	for (int x = path.from; x < path.to; x++)
		path.y[x] = ends[0] + 0.8f + slope * (x - window->x - window->width / 5);
	place(search, &path, imax(5, window->width / 2), 0.5f + window->confidence / 2);
}

/* Follows a crest of vertical contrast to the right, using it up. */
static void trace(const struct look *look, float *crest, int x, int y, struct path *path)
{
	float sign = crest[y * look->width + x] > 0 ? 1 : -1;
	path->from = path->to = x;
	for (; x < look->width && x - path->to < 3; x++) {
		int found = -1;
		for (int step = 0; step < 3 && found < 0; step++)
			if (sign * crest[look_index(look, x, y + zigzag(step))] > 0)
				found = y + zigzag(step);
		if (found < 0) {
			path->y[x] = path->y[x - 1];
			continue;
		}
		y = found;
		int at = y * look->width + x;
		float above = look->dy[at - look->width], below = look->dy[at + look->width];
		path->y[x] = y + 0.5f +
			     fclamp((below - above) /
					    (2 * (2 * look->dy[at] - above - below) + sign * 0.01f),
				    -0.5f, 0.5f);
		path->to = x + 1;
		crest[at] = 0;
	}
}

/* The mean light along a stretch, `dy` rows lower. */
static float light_along(const struct look *look, const struct path *path, float dy)
{
	float sum = 0;
	for (int x = path->from; x < path->to; x++)
		sum += look->light[look_index(look, x, path->y[x] + dy)];
	return sum / (path->to - path->from);
}

static void propose(struct search *search, const struct path *path, float score)
{
	if (score < 0.25f || search->count == MOST_EDGES)
		return;
	search->edges[search->count] = (struct edge){ *path, score, search->count };
	search->count++;
}

/* How high a stretch is on what stands under it: 0 on the ground, 1 at eye level, as a car's roof
 * is. */
static float height_of(const struct survey *survey, const struct path *path, bool *shadowed)
{
	const struct look *look = &survey->look;
	int x = (path->from + path->to) / 2, foot = imax((int)path->y[x] + 2, 0);
	while (foot < look->height && survey->map->surface[foot * look->width + x] != PHOTO_GROUND)
		foot++;
	float darkest = 255;
	for (int y = foot - 2 - (foot - (int)path->y[x]) / 4; y < foot + 3; y++)
		darkest = fleast(darkest, look->light[look_index(look, x, y)]);
	*shadowed = foot < look->height &&
		    darkest < 0.4f * look->light[look_index(look, x, foot + 8)] + 8;
	return (foot - path->y[x]) / fmost(foot - survey->map->horizon, 14);
}

/* Siding, shutters and steps are many lines close together. */
static int count_neighbours(const struct look *look, const struct path *path, float contrast)
{
	int count = 0;
	for (int dy = -16; dy <= 16; dy += 2)
		count += fabsf(light_along(look, path, dy - 1) - light_along(look, path, dy + 1)) >
			 0.45f * contrast;
	return count;
}

/* A shadow lies under its ledge, so the snow goes on top of the bright band above that. */
static void propose_straight(struct search *search, struct path path)
{
	const struct survey *survey = search->survey;
	const struct look *look = &survey->look;
	int length = path.to - path.from, glass = 0;
	float above = light_along(look, &path, -1.5f), below = light_along(look, &path, 1.5f);
	float contrast = fabsf(above - below) / (fmost(above, below) + 30);
	float slope = (path.y[path.to - 1] - path.y[path.from]) / length, lift = 0, score = 1;
	for (int x = path.from; x < path.to; x++)
		for (int side = -1; side <= 1; side += 2)
			glass += survey->map->surface[look_index(look, x, path.y[x] + 3 * side)] !=
					 PHOTO_BARE &&
				 survey->map->surface[look_index(look, x, path.y[x] + 3 * side)] !=
					 (side < 0 ? PHOTO_ROOF : PHOTO_SURFACES);
	if (above > below) {
		for (int dy = 2; dy <= 6 && !lift; dy++)
			if (light_along(look, &path, -dy - 0.5f) < 0.85f * above)
				lift = dy;
	} else if (light_along(look, &path, -5) > 1.3f * above + 5) {
		score = 0.5f; /* the lower edge of a shadow */
	}
	bool shadowed;
	float height = height_of(survey, &path, &shadowed);
	score *= (shadowed ? ramp(0.55f, 0.75f, height) : 1) * ramp(25, 55, fmost(above, below)) *
		 (1 - survey->country) *
		 (1 - 0.75f * ramp(6, 11, count_neighbours(look, &path, fabsf(above - below))));
	bool car = shadowed && height > 0.7f && height < 1.25f &&
		   path.y[path.from] > survey->map->horizon - 10;
	for (int x = path.from; x < path.to; x++)
		path.y[x] -= lift;
	propose(search, &path,
		score * ramp(car ? 5 : 12, car ? 30 : 60, length) * ramp(0.08f, 0.35f, contrast) *
			ramp(0.8f, 0.45f, fabsf(slope)) * ramp(0.7f, 0.3f, (float)glass / length) *
			(1 + length / 1000.0f));
}

static void propose_arch(struct search *search, const struct path *path)
{
	const struct look *look = &search->survey->look;
	const struct photo_map *map = search->survey->map;
	int length = path->to - path->from, middle = path->from + length / 2;
	float top = path->y[middle], rise = (path->y[path->from] + path->y[path->to - 1]) / 2 - top;
	float above = light_along(look, path, -1.5f), below = light_along(look, path, 1.5f);
	bool shadowed;
	float height = height_of(search->survey, path, &shadowed);
	if (height > 0.45f && height < 1.4f && top > map->horizon - 25)
		propose(search, path,
			(shadowed ? 1.1f : 0.6f) * ramp(0.015f, 0.04f, rise / length) *
				ramp(0.25f, 0.17f, rise / length) * ramp(10, 22, length) *
				ramp(0.06f, 0.25f,
				     fabsf(above - below) / (fmost(above, below) + 30)));
}

static void find_edges(struct search *search)
{
	const struct look *look = &search->survey->look;
	g_autofree float *crest = plane_create(look);
	for (int at = look->width; at < look->count - look->width; at++) {
		float here = fabsf(look->dy[at]), sign = look->dy[at] > 0 ? 1 : -1;
		if (here > 3.5f && here > 0.8f * fabsf(look->dx[at]) &&
		    here >= sign * look->dy[at - look->width] &&
		    here > sign * look->dy[at + look->width])
			crest[at] = sign;
	}
	struct path path, piece;
	for (int x = 0; x < look->width; x++) {
		for (int y = 0; y < look->height; y++) {
			if (!crest[y * look->width + x])
				continue;
			trace(look, crest, x, y, &path);
			if (path.to - path.from < 14)
				continue;
			propose_arch(search, &path);
			piece = path;
			for (; piece.from < path.to - 14; piece.from = piece.to - 1) {
				piece.to = path_piece(&path, piece.from, 1.5f) + 1;
				if (piece.to - piece.from > 14)
					propose_straight(search, piece);
			}
		}
	}
}

static int by_score(const void *first, const void *second)
{
	const struct edge *a = first, *b = second;
	return a->score != b->score ? (a->score < b->score ? 1 : -1) : a->order - b->order;
}

void survey_ledges(struct survey *survey)
{
	g_autofree uint8_t *taken = g_new0(uint8_t, survey->look.count);
	g_autofree struct edge *edges = g_new(struct edge, MOST_EDGES);
	struct search search = { survey, taken, edges, 0 };
	if (survey->country < 0.9f)
		place_skyline(&search);
	find_edges(&search);
	qsort(edges, search.count, sizeof(*edges), by_score);
	for (int i = 0; i < survey->map->window_count; i++)
		place_sill(&search, i);
	for (const struct edge *edge = edges; edge < edges + search.count; edge++)
		place(&search, &edge->path, 12, fleast(0.3f + 0.6f * edge->score, 0.9f));
}
