#include "photo/path.h"
#include "photo/photo.h"
#include "photo/survey.h"

const uint32_t map_colours[MAP_COLOURS] = {
	[PHOTO_BARE] = 0x000000,   [PHOTO_SKY] = 0x0000ff,  [PHOTO_FOLIAGE] = 0x00ff00,
	[PHOTO_GROUND] = 0xffffff, [PHOTO_ROOF] = 0x00ffff, [PHOTO_WINDOW] = 0xffff00,
	[MAP_LEDGE] = 0xff0000,
};

void map_flatten(const struct photo_map *map, uint8_t *colours)
{
	for (int at = 0; at < map->width * map->height; at++)
		colours[at] = map->surface[at];
	for (int i = 0; i < map->ledge_count; i++) {
		const struct photo_ledge *ledge = &map->ledges[i];
		for (int x = (int)ledge->x0; x < ledge->x1; x++) {
			int y = (int)(ledge_y(ledge, x + 0.5F) + 0.5F);
			for (int row = imax(y - 1, 0); row <= imin(y, map->height - 1); row++)
				colours[row * map->width + x] = MAP_LEDGE;
		}
	}
}

void photo_map_paint(const struct photo_map *map, uint32_t *pixels, int width, int height)
{
	g_autofree uint8_t *colours = SCRATCH(uint8_t, map->width * map->height);
	map_flatten(map, colours);
	for (int y = 0; y < height; y++) {
		const uint8_t *row =
			colours + (2 * y + 1) * map->height / (2 * height) * map->width;
		for (int x = 0; x < width; x++)
			*pixels++ = 0xff000000 |
				    map_colours[row[(2 * x + 1) * map->width / (2 * width)]];
	}
}
