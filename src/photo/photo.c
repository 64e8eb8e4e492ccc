#include "photo/photo.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

#include "base/util.h"

static const uint32_t colours[PHOTO_SURFACES] = {0, 0xff, 0xff00, 0xffffff, 0xffff, 0xffff00};

static uint32_t sample(const struct photo_map *map, const struct photo_pixels *from, int x, int y)
{
	return from->pixels[(size_t)(y * from->height / map->height) * from->stride +
			    x * from->width / map->width];
}

static int green(uint32_t pixel)
{
	return pixel >> 8 & 255;
}

static void see_column(struct photo_map *map, const struct photo_pixels *photo, int x)
{
	for (int y = 0; y < map->height; y++) {
		uint32_t pixel = sample(map, photo, x, y);
		int r = pixel >> 16 & 255, g = green(pixel), b = pixel & 255;
		int step = abs(g - green(sample(map, photo, x, imax(y - 2, 0))));
		int at = y * map->width + x;
		if (map->skyline[x] == y && b > 150 && b + 4 >= r && step < 12) {
			map->surface[at] = PHOTO_SKY;
			map->skyline[x]++;
		} else if (y > map->height * 4 / 5) {
			map->surface[at] = PHOTO_GROUND;
		} else if (g > r + 3 && g > b + 12) {
			map->surface[at] = PHOTO_FOLIAGE;
		}
		map->confidence[at] = 200;
	}
}

struct photo_map *photo_map_create(const struct photo_pixels *photo)
{
	struct photo_map *map = g_new0(struct photo_map, 1);
	double scale = (double)PHOTO_SIDE / imax(photo->width, photo->height);
	map->width = imax(1, (int)lround(photo->width * scale));
	map->height = imax(1, (int)lround(photo->height * scale));
	int count = map->width * map->height;
	map->surface = g_new0(uint8_t, count);
	map->confidence = g_new0(uint8_t, count);
	map->clear = g_new0(uint8_t, count);
	map->window_at = g_new0(uint16_t, count);
	map->skyline = g_new0(int, map->width);
	map->ledges = g_new0(struct photo_ledge, map->width);
	map->horizon = map->height * 0.68f;
	map->outdoors = true;
	for (int x = 0; x < map->width; x++)
		see_column(map, photo, x);
	for (int x = 0; x + 8 < map->width; x += 8) {
		int left = map->skyline[x], right = map->skyline[x + 8];
		if (!left || !right || abs(left - right) > 8)
			continue;
		map->ledges[map->ledge_count++] =
			(struct photo_ledge){x, left, x + 8, right, 0.4f, 0.8f};
		if (!map->roofline || left < map->roofline)
			map->roofline = left;
	}
	return map;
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

void photo_map_correct(struct photo_map *map, UNUSED const struct photo_pixels *photo,
		       const struct photo_pixels *painting)
{
	for (int at = 0; at < map->width * map->height; at++) {
		uint32_t paint = sample(map, painting, at % map->width, at / map->width);
		for (int surface = 0; surface < PHOTO_SURFACES; surface++)
			if (paint == (0xff000000 | colours[surface]))
				map->surface[at] = surface;
	}
}

void photo_map_paint(const struct photo_map *map, uint32_t *pixels, int width, int height)
{
	for (int y = 0; y < height; y++) {
		const uint8_t *row = map->surface + y * map->height / height * map->width;
		for (int x = 0; x < width; x++)
			*pixels++ = 0xff000000 | colours[row[x * map->width / width]];
	}
}
