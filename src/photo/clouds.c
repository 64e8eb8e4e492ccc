/* Adds to the sky what the network misses: clouds, and the colours of a sunset. */
#include "photo/survey.h"

/* What is soft and stands on nothing is a cloud, of whatever colour. */
static void take_clouds(struct survey *survey)
{
	const struct look *look = &survey->look;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = survey->map->surface[at] != PHOTO_SKY;
	struct regions islands;
	regions_init(&islands, look, mask);
	for (const struct region *island = islands.all; island < islands.all + islands.count;
	     island++) {
		if (island->bottom > survey->map->horizon || island->bottom == look->height ||
		    region_mean(island, look->edge) > 9)
			continue;
		REGION_FOR_EACH(at, island)
		map_mark(survey->map, at, PHOTO_SKY, 0.98F);
	}
	regions_finish(&islands);
}

enum { BUDGET = 10 }; /* of tolls */

/* What it costs the sky to take in a pixel: little where there is no edge, or only a cloud's. */
static float *find_tolls(const struct survey *survey)
{
	const struct look *look = &survey->look;
	float *const *kinds = survey->guess.kinds, *tolls = plane_create(look);
	for (int at = 0; at < look->count; at++) {
		struct shade own = look_shade(look, at);
		float cloudy = ramp(120, 170, own.light) * ramp(12, 4, own.yellow) *
			       ramp(40, 20, look->edge[at]);
		float built = kinds[GUESS_WALL][at] + kinds[GUESS_WINDOW][at] +
			      kinds[GUESS_ROOF][at] * 0.5F;
		tolls[at] = fmost(look->edge[at] - 3.2F, 0) *
				    (1 - 0.95F * cloudy * ramp(0.5F, 0.2F, built)) +
			    square(square(built)) + 0.02F +
			    ramp(0.3F, 0.7F, kinds[GUESS_GROUND][at]) +
			    ramp(-20, 0, at / look->width - survey->map->horizon) * 5;
	}
	return tolls;
}

/* Open sky goes on until it meets an edge. */
static void spread_sky(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree float *tolls = find_tolls(survey), *left = plane_create(look);
	for (int at = 0; at < look->count; at++)
		left[at] = map->surface[at] == PHOTO_SKY;
	plane_blur(look, left, left, 5, 5);
	for (int at = 0; at < look->count; at++)
		left[at] = BUDGET * (left[at] > 0.95F);
	for (int sweep = 0; sweep < 4; sweep++) {
		int across = sweep == 1 || sweep == 2 ? -1 : 1, down = sweep % 2 ? -1 : 1;
		for (int row = 0; row < look->height; row++)
			for (int column = 0; column < look->width; column++) {
				int at = (down > 0 ? row : look->height - 1 - row) * look->width +
					 (across > 0 ? column : look->width - 1 - column);
				float best = fmost(column ? left[at - across] : 0,
						   row ? left[at - down * look->width] : 0);
				left[at] = fmost(left[at], best - tolls[at]);
			}
	}
	for (int at = 0; at < look->count; at++)
		if (left[at] > 0)
			map_mark(map, at, PHOTO_SKY,
				 fmost(map->surface[at] == PHOTO_SKY ? map->confidence[at] / 255.0F
								     : 0,
				       lerp(0.6F, 0.98F, ramp(0, 0.3F * BUDGET, left[at]))));
}

void survey_clouds(struct survey *survey)
{
	spread_sky(survey);
	take_clouds(survey);
}
