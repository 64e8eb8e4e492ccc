#include "photo/photo.h"

#include "photo/survey.h"

static struct photo_map *map_create(const struct look *look)
{
	struct photo_map *map = g_new0(struct photo_map, 1);
	map->width = look->width;
	map->height = look->height;
	map->surface = g_new0(uint8_t, look->count);
	map->confidence = g_new0(uint8_t, look->count);
	map->clear = g_new0(uint8_t, look->count);
	map->level = g_new0(uint8_t, look->count);
	map->crest = g_new0(uint8_t, look->count);
	map->clutter = g_new0(uint8_t, look->count);
	map->shows = g_new0(uint8_t, look->count);
	map->window_at = g_new0(uint16_t, look->count);
	map->skyline = g_new0(int, look->width);
	return map;
}

void map_trace_skyline(struct photo_map *map)
{
	for (int x = 0; x < map->width; x++) {
		int y = map->height;
		while (y > 0 && map->surface[(y - 1) * map->width + x] != PHOTO_SKY)
			y--;
		map->skyline[x] = y;
	}
}

/* By lamplight, the rest cannot be told apart. */
static void keep_to_sky_and_ground(struct survey *survey)
{
	struct photo_map *map = survey->map;
	int ground = 0, count = survey->look.count;
	for (int at = 0; at < count; at++)
		ground += map->surface[at] == PHOTO_GROUND && map->confidence[at] > 110;
	for (int at = 0; at < count; at++) {
		/* A lawn or a flower bed would be a black hole in the snow. */
		if (map->surface[at] == PHOTO_FOLIAGE && at > (map->horizon + 20) * map->width)
			map_mark(map, at, PHOTO_GROUND, 0.9F);
		bool kept = map->surface[at] == PHOTO_SKY ||
			    (map->surface[at] == PHOTO_GROUND && ground > count / 25);
		map->surface[at] = kept ? map->surface[at] : PHOTO_BARE;
		map->level[at] *= kept;
	}
}

/* What looks like an awning beside a name is the rest of its board. Over a shop, any crowd of
 * strokes may be a name. */
static void keep_names_bare(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree float *beside = plane_create(look);
	plane_blur(look, beside, survey->guess.kinds[GUESS_SHOP], 10, 10);
	for (int at = look->count - look->width - 1; at >= 0; at--)
		beside[at] = fmost(beside[at], 0.988F * beside[at + look->width]);
	for (int at = 0; at < look->count; at++)
		beside[at] = map->clear[at] || (beside[at] > 0.2F && map->shows[at] != GUESS_CAR &&
						map->level[at] > 50 && survey->strokes[at] > 0.2F);
	plane_blur(look, beside, beside, PHOTO_SIDE / 5, 5);
	for (int at = 0; at < look->count; at++) {
		if (map->surface[at] == PHOTO_GROUND || map->surface[at] == PHOTO_SKY ||
		    survey->guess.kinds[GUESS_CAR][at] > 0.3F)
			continue;
		map->level[at] = (uint8_t)(map->level[at] * ramp(0.03F, 0, beside[at]));
		if (map->surface[at] == PHOTO_ROOF && beside[at] > 0.005F)
			map_mark(map, at, PHOTO_BARE, 1);
	}
}

static void fill_in(struct survey *survey)
{
	struct photo_map *map = survey->map;
	survey_light(survey);
	survey_surfaces(survey);
	survey_lettering(survey);
	keep_names_bare(survey);
	float face = survey_faces(survey);
	for (int at = 0; at < survey->look.count; at++)
		if (map->clear[at] && map->surface[at] != PHOTO_SKY)
			map_mark(map, at, PHOTO_BARE, 1);
	survey_windows(survey);
	map_list_windows(map, &survey->look);
	survey_setting(survey, face);
	if (!map->outdoors || survey->country > 0.5F)
		survey_subject(survey);
	if (!map->outdoors) {
		if (map->view)
			map_keep_to_dusting(map, &survey->look, false);
		else
			map_keep_nothing(map, &survey->look);
		return;
	}
	survey_sky(survey);
	survey_water(survey);
	survey_gaps(survey);
	survey_lamps(survey);
	survey_slots(survey);
	if (map->dark >= 0.5F)
		keep_to_sky_and_ground(survey);
	map_list_windows(map, &survey->look);
	map_trace_skyline(map);
	if (map->dark < 0.5F)
		survey_ledges(survey);
	survey_pale_walls(survey);
	if (!map->portrait && survey->country < 0.5F)
		survey_clutter(survey);
}

struct photo_map *photo_map_create(const struct photo_pixels *photo)
{
	struct survey survey = { 0 };
	const struct look *look = &survey.look;
	look_init(&survey.look, photo);
	lines_init(&survey.lines, look);
	guess_init(&survey.guess, look);
	survey.map = map_create(look);
	survey.map->horizon = lines_horizon(&survey.lines, look);

	g_autofree float *strokes = survey.strokes = plane_create(look);
	for (int at = 0; at < look->count; at++)
		strokes[at] = ramp(10, 22, fabsf(look->dx[at]));
	plane_blur(look, strokes, strokes, 10, 3);

	fill_in(&survey);

	guess_finish(&survey.guess);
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
	g_free(map->shows);
	g_free(map->level);
	g_free(map->crest);
	g_free(map->clutter);
	g_free(map->window_at);
	g_free(map->skyline);
	g_free(map->ledges);
	g_free(map->windows);
	g_free(map);
}
