#include "photo/photo.h"

#include <string.h>

#include "photo/survey.h"

static struct photo_map *map_create(const struct look *look)
{
	struct photo_map *map = g_new0(struct photo_map, 1);
	map->width = look->width;
	map->height = look->height;
	map->surface = g_new0(uint8_t, look->count);
	map->confidence = g_new0(uint8_t, look->count);
	map->clear = g_new0(uint8_t, look->count);
	map->window_at = g_new0(uint16_t, look->count);
	map->skyline = g_new0(int, look->width);
	return map;
}

void map_trace_skyline(struct photo_map *map)
{
	int columns[PHOTO_SIDE + 1] = { 0 };
	for (int x = 0; x < map->width; x++) {
		int y = map->height;
		while (y > 0 && map->surface[(y - 1) * map->width + x] != PHOTO_SKY)
			y--;
		map->skyline[x] = y;
		columns[y]++;
	}
	/* The highest tenth is masts and chimneys. */
	int row = 0;
	for (int seen = 0; seen * 10 < map->width - columns[0];)
		seen += columns[++row];
	map->roofline = row;
}

static void fill_in(struct survey *survey)
{
	struct photo_map *map = survey->map;
	survey_light(survey);
	survey_leaves(survey);
	survey_sky(survey);
	survey_ground(survey);
	survey_lettering(survey);
	survey_foliage(survey);
	survey_wilderness(survey);
	float face = survey_faces(survey);
	for (int at = 0; at < survey->look.count; at++)
		if (map->clear[at] && map->surface[at] != PHOTO_SKY)
			map_mark(map, at, PHOTO_BARE, 1);
	survey_windows(survey);
	if (survey->country < 0.4F && map->dark < 0.5F)
		survey_roofs(survey);
	map_list_windows(map, &survey->look);
	survey_setting(survey, face);
	if (!map->outdoors || survey->country > 0.5F)
		survey_subject(survey);
	if (!map->outdoors) {
		memset(map->surface, PHOTO_BARE, survey->look.count);
		map_list_windows(map, &survey->look);
		return;
	}
	map_trace_skyline(map);
	survey_ledges(survey);
}

struct photo_map *photo_map_create(const struct photo_pixels *photo)
{
	struct survey survey = { 0 };
	const struct look *look = &survey.look;
	look_init(&survey.look, photo);
	lines_init(&survey.lines, look);
	segments_init(&survey.segments, look);
	survey.map = map_create(look);
	survey.vanishing = lines_vanishing(&survey.lines, look);
	survey.map->horizon = survey.vanishing.y;
	survey.built = plane_create(look);
	survey.wild = plane_create(look);
	survey.leaves = plane_create(look);
	for (int at = 0; at < look->count; at++)
		survey.built[at] = ramp(8, 18, survey.lines.length_at[at]);
	plane_blur(look, survey.built, survey.built, 6, 6);

	fill_in(&survey);

	g_free(survey.wild);
	g_free(survey.leaves);
	g_free(survey.built);
	segments_finish(&survey.segments);
	lines_finish(&survey.lines);
	look_finish(&survey.look);
	return survey.map;
}

void photo_map_destroy(struct photo_map *map)
{
	if (!map)
		return;
	g_free(map->surface);
	g_free(map->confidence);
	g_free(map->clear);
	g_free(map->window_at);
	g_free(map->skyline);
	g_free(map->ledges);
	g_free(map->windows);
	g_free(map);
}
