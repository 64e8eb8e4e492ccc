#include "photo/edges.h"

#include <stdlib.h>

struct search {
	const struct survey *survey;
	struct edge *edges;
	int count;
};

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
		path->y[x] = y + 0.5F +
			     fclamp((below - above) /
					    (2 * (2 * look->dy[at] - above - below) + sign * 0.01F),
				    -0.5F, 0.5F);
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
	if (score < 0.42F || search->count == MOST_EDGES)
		return;
	search->edges[search->count] = (struct edge){ *path, score, search->count };
	search->count++;
}

/* What a stretch stands on. Lengths are in heights of eye level there, which a car's roof has. */
struct stance {
	float height, width;
	bool shadowed; /* dark at its foot, as under a car */
};

static struct stance stance_of(const struct survey *survey, const struct path *path)
{
	const struct look *look = &survey->look;
	int x = (path->from + path->to) / 2, foot = imax((int)path->y[x] + 2, 0);
	while (foot < look->height && survey->map->surface[foot * look->width + x] != PHOTO_GROUND)
		foot++;
	float darkest = 255, eye = fmost(foot - survey->map->horizon, 14);
	for (int y = foot - 2 - (foot - (int)path->y[x]) / 4; y < foot + 3; y++)
		darkest = fleast(darkest, look->light[look_index(look, x, y)]);
	return (struct stance){
		(foot - path->y[x]) / eye, (path->to - path->from) / eye,
		foot < look->height &&
			darkest < 0.4F * look->light[look_index(look, x, foot + 8)] + 8
	};
}

/* 1 for what has the height and width of somebody's head or shoulders. */
static float find_person(struct stance stance)
{
	return ramp(1.5F, 1.25F, stance.height) * ramp(0.5F, 0.3F, stance.width);
}

/* 1 for a joint or a wire: a thin line, with the same wall above and below. */
static float find_joint(const struct look *look, const struct path *path)
{
	float above = light_along(look, path, -4), below = light_along(look, path, 4);
	float wall = (above + below) / 2, relief = 0;
	for (int dy = -5; dy <= 5; dy++)
		relief += fleast(fabsf(light_along(look, path, dy) - wall) / (wall + 30), 0.25F);
	return ramp(1.15F, 0.8F, relief);
}

/* Siding, shutters and steps are many lines close together. */
static int count_neighbours(const struct look *look, const struct path *path, float contrast)
{
	int count = 0;
	for (int dy = -16; dy <= 16; dy += 2)
		count += fabsf(light_along(look, path, dy - 1) - light_along(look, path, dy + 1)) >
			 0.45F * contrast;
	return count;
}

/* The top or the foot of a row of letters has their strokes on one side of it. */
static float find_strokes(const struct look *look, const struct path *path)
{
	float sums[2] = { 0 };
	for (int x = path->from; x < path->to; x++)
		for (int side = 0; side < 2; side++)
			sums[side] +=
				fabsf(look->dx[look_index(look, x, path->y[x] + (side ? 2 : -2))]);
	return fmost(sums[0], sums[1]) / (path->to - path->from);
}

/* A shadow lies under its ledge, so the snow goes on top of the bright band above that. */
static void propose_straight(struct search *search, struct path path)
{
	const struct survey *survey = search->survey;
	const struct look *look = &survey->look;
	int length = path.to - path.from, glass = 0;
	float above = light_along(look, &path, -1.5F), below = light_along(look, &path, 1.5F);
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
			if (light_along(look, &path, -dy - 0.5F) < 0.85F * above)
				lift = dy;
	} else if (light_along(look, &path, -5) > 1.3F * above + 5) {
		score = 0.5F; /* the lower edge of a shadow */
	}
	struct stance stance = stance_of(survey, &path);
	score *= (1 - find_person(stance)) * (1 - 0.8F * find_joint(look, &path));
	score *= (stance.shadowed ? ramp(0.6F, 0.8F, stance.height)
				  : ramp(0.3F, 0.6F, stance.height)) *
		 ramp(25, 55, fmost(above, below)) * (1 - survey->country) *
		 (1 - 0.75F * ramp(6, 11, count_neighbours(look, &path, fabsf(above - below))));
	/* With darkness above and below, it is behind glass or deep in a doorway. */
	score *= ramp(35, 65, fmost(light_along(look, &path, -5), light_along(look, &path, 5)));
	float strokes = find_strokes(look, &path);
	bool car = stance.shadowed && stance.height > 0.7F && stance.height < 1.25F &&
		   path.y[path.from] > survey->map->horizon - 10;
	for (int x = path.from; x < path.to; x++)
		path.y[x] -= lift;
	strokes = fmost(strokes, find_strokes(look, &path));
	score *= ramp(0.22F, 0.12F, (strokes - 3 - 12 * fabsf(slope)) / (fabsf(above - below) + 1));
	propose(search, &path,
		score * ramp(car ? 5 : 12, car ? 30 : 60, length) * ramp(0.08F, 0.35F, contrast) *
			ramp(0.8F, 0.45F, fabsf(slope)) * ramp(0.7F, 0.3F, (float)glass / length) *
			(1 + length / 1000.0F));
}

static void propose_arch(struct search *search, const struct path *path)
{
	const struct look *look = &search->survey->look;
	const struct photo_map *map = search->survey->map;
	int length = path->to - path->from, middle = path->from + length / 2;
	float top = path->y[middle], rise = (path->y[path->from] + path->y[path->to - 1]) / 2 - top;
	float above = light_along(look, path, -1.5F), below = light_along(look, path, 1.5F);
	struct stance stance = stance_of(search->survey, path);
	/* Anywhere but on a car, it is the edge of a shadow, or an archway. */
	if (stance.shadowed && stance.height > 0.55F && stance.height < 1.4F &&
	    top > map->horizon - 25)
		propose(search, path,
			1.1F * (1 - find_person(stance)) * ramp(0.015F, 0.04F, rise / length) *
				ramp(0.25F, 0.17F, rise / length) * ramp(10, 22, length) *
				ramp(0.06F, 0.25F,
				     fabsf(above - below) / (fmost(above, below) + 30)));
}

static void trace_all(struct search *search)
{
	const struct look *look = &search->survey->look;
	g_autofree float *crest = plane_create(look);
	for (int at = look->width; at < look->count - look->width; at++) {
		float here = fabsf(look->dy[at]), sign = look->dy[at] > 0 ? 1 : -1;
		if (here > 3.5F && here > 0.8F * fabsf(look->dx[at]) &&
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
				piece.to = path_piece(&path, piece.from, 1.5F) + 1;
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

int edges_find(const struct survey *survey, struct edge edges[MOST_EDGES])
{
	struct search search = { survey, edges, 0 };
	trace_all(&search);
	qsort(edges, search.count, sizeof(*edges), by_score);
	return search.count;
}
