/* The network takes water for ground, but where it mirrors the sky, for more sky. */
#include "photo/survey.h"

enum { SLACK = 3 }; /* rows, in a shore that is level */

/* The row at which ground begins in many columns, under a wide sky; or 0. */
static int find_shore(const struct photo_map *map)
{
	int starts[PHOTO_SIDE + 1] = { 0 }, open = 0, shore = 0, most = map->width * 3 / 10;
	for (int x = 0; x < map->width; x++) {
		int y = 0;
		bool sky = false;
		for (; y < map->height && map->surface[y * map->width + x] != PHOTO_GROUND; y++)
			sky |= map->surface[y * map->width + x] == PHOTO_SKY;
		starts[y]++;
		open += sky;
	}
	for (int y = SLACK; open > map->width * 9 / 10 && y < map->height - SLACK; y++) {
		int count = 0;
		for (int row = y - SLACK; row <= y + SLACK; row++)
			count += starts[row];
		if (count > most)
			most = count, shore = y;
	}
	return shore;
}

void survey_water(struct survey *survey)
{
	struct photo_map *map = survey->map;
	int shore = find_shore(map);
	for (int at = shore * map->width; shore > 0 && at < survey->look.count; at++)
		if (map->surface[at] == PHOTO_SKY) {
			map_mark(map, at, PHOTO_GROUND, 0.9F);
			map->shows[at] = GUESS_GROUND;
		}
}
