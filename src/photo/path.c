#include "photo/path.h"

#define NEAREST 150.0F /* rows below eye level at which ground is a few steps away */

int path_piece(const struct path *path, int from, float slack)
{
	int last = path->to - 1;
	for (;;) {
		int worst = last;
		float most = slack, slope = (path->y[last] - path->y[from]) / imax(last - from, 1);
		for (int x = from + 1; x < last; x++) {
			float off = fabsf(path->y[from] + slope * (x - from) - path->y[x]);
			if (off > most)
				most = off, worst = x;
		}
		if (worst == last)
			return last;
		last = worst;
	}
}

/* A thing is as far as the ground that it stands on; and what is low against the sky is far. */
static float nearness_at(const struct photo_map *map, float x, float y)
{
	float sum = 0;
	for (int probe = -2; probe <= 2; probe++) {
		int column = iclamp((int)x + 12 * probe, 0, map->width - 1),
		    foot = iclamp((int)y, 0, map->height);
		while (foot < map->height &&
		       map->surface[foot * map->width + column] != PHOTO_GROUND)
			foot++;
		float near = foot < map->height ? ramp(0, NEAREST, foot - map->horizon) : 0.5F;
		if (y < map->skyline[column] + 4)
			near = fleast(near, ramp(0, 3 * NEAREST, map->horizon - y));
		sum += near;
	}
	return sqrtf(sum / 5);
}

void map_append_ledge(struct photo_map *map, struct photo_ledge ledge)
{
	map->ledges = g_renew(struct photo_ledge, map->ledges, map->ledge_count + 1);
	map->ledges[map->ledge_count++] = ledge;
}

void map_add_ledge(struct photo_map *map, const struct path *path, int from, int to, float steepest,
		   float confidence)
{
	struct path part = *path;
	part.to = to;
	for (int x = from, last; x < to - 1; x = last) {
		last = path_piece(&part, x, 1.1F);
		struct photo_ledge ledge = { x + 0.5F,      path->y[x], last + 0.5F,
					     path->y[last], 0,          confidence };
		if (fabsf(ledge.y1 - ledge.y0) > steepest * (last - x))
			continue;
		ledge.nearness = nearness_at(map, (x + last) / 2.0F, (ledge.y0 + ledge.y1) / 2);
		map_append_ledge(map, ledge);
	}
}
