/* What is left of the map of a photo that is shown behind glass. */
#include <string.h>

#include "photo/photo.h"
#include "photo/survey.h"

/* Low on haze, water or a blur, where snow would be a smudge. */
static float *find_grain(const struct look *look)
{
	float *grain = plane_create(look);
	for (int at = 1; at < look->count - 1; at++)
		grain[at] = fleast(
			fabsf(look->light[at - 1] + look->light[at + 1] - 2 * look->light[at]), 10);
	plane_blur(look, grain, grain, 8, 8);
	return grain;
}

/* A scrap of ground is likely none. Glare has no grain either, but tarmac need have none. */
static void thin_blankets(struct photo_map *map, const struct look *look, const float *grain,
			  bool trusted)
{
	g_autofree float *broad = plane_create(look);
	for (int at = 0; at < look->count; at++)
		broad[at] = map->surface[at] == PHOTO_GROUND
				    ? 1
				    : 3 * (trusted && map->surface[at] == PHOTO_ROOF);
	plane_blur(look, broad, broad, 30, 30);
	for (int at = 0; at < look->count; at++) {
		float near = trusted * ramp(0, 40,
					    (float)at / look->width - map->horizon -
						    40 * ramp(170, 215, look->light[at]));
		float holds = lerp(0.5F, 1, ramp(2, 4.5F, grain[at])) * ramp(1, 2, grain[at]);
		map->level[at] = (uint8_t)(map->level[at] * ramp(0.15F, 0.4F, broad[at]) *
					   (trusted ? 0.7F : 0.45F) *
					   fmost(fmost(near, holds), map->street));
	}
}

/* A new plane: 1 well within sure ground and before the horizon, where deep snow buries nothing. */
static float *find_open_ground(const struct photo_map *map, const struct look *look)
{
	float *open = plane_create(look);
	for (int at = 0; at < look->count; at++)
		open[at] =
			map->surface[at] == PHOTO_GROUND ? ramp(110, 180, map->confidence[at]) : 0;
	g_autofree float *broad = plane_create(look);
	plane_blur(look, broad, open, 30, 12);
	plane_blur(look, open, open, 4, 3);
	for (int at = 0; at < look->count; at++)
		open[at] = ramp(0.55F, 1, open[at]) * ramp(0.35F, 0.6F, broad[at]) *
			   ramp(0, 30, (float)at / look->width - map->horizon);
	return open;
}

static bool is_small_and_sure(const struct photo_map *map, int at)
{
	const struct photo_window *window = &map->windows[map->window_at[at] - 1];
	return window->confidence > 0.4F && window->width * window->height < 3500;
}

void map_keep_to_dusting(struct photo_map *map, const struct look *look, bool trusted)
{
	g_autofree float *grain = find_grain(look), *open = find_open_ground(map, look);
	thin_blankets(map, look, grain, trusted);
	for (int at = 0; at < look->count; at++) {
		enum photo_surface surface = map->surface[at];
		bool green = look->red[at] < 3 && look->yellow[at] > 8;
		bool leafy = surface == PHOTO_FOLIAGE ? green || trusted
						      : green && surface == PHOTO_GROUND;
		if (trusted && surface == PHOTO_GROUND && open[at] > 0.05F)
			map_mark(map, at, PHOTO_GROUND, 0.55F * open[at]);
		else if (leafy)
			map_mark(map, at, PHOTO_FOLIAGE, 0.55F * ramp(2, 4.5F, grain[at]));
		else if (!trusted || !map->window_at[at] || !is_small_and_sure(map, at))
			map_mark(map, at, PHOTO_BARE, 1);
		if (!trusted)
			map->shows[at] = GUESS_INDOORS;
	}
	map_list_windows(map, look);
}

void map_keep_nothing(struct photo_map *map, const struct look *look)
{
	memset(map->surface, PHOTO_BARE, look->count);
	memset(map->level, 0, look->count);
	memset(map->shows, GUESS_INDOORS, look->count);
	map_list_windows(map, look);
}

static bool shows_a_street(const struct photo_map *map)
{
	int count = map->width * map->height, built = 0;
	for (int at = 0; at < count; at++)
		built += map->shows[at] == GUESS_WINDOW || map->shows[at] == GUESS_SHOP ||
			 map->shows[at] == GUESS_CAR;
	return built > count / 200 && map->uprights > 2;
}

void photo_map_hedge(struct photo_map *map, const struct photo_pixels *photo)
{
	struct look look;
	look_init(&look, photo);
	map->street = shows_a_street(map);
	map_keep_to_dusting(map, &look, true);
	look_finish(&look);
	map->outdoors = false;
	map->view = true;
	if (!map->street)
		map->ledge_count = map->lamp_count = 0;
	memset(map->clutter, 0, (size_t)map->width * map->height);
	map_trace_skyline(map);
}
