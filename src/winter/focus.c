/* Chooses the crop of a photo that has another shape than the screen. */
#include <glib.h>
#include <math.h>

#include "winter/winter.h"

/* The share of the height at which the ground begins, over much of the width. */
static float ground_line(const struct photo_map *map)
{
	for (int y = 0; y < map->height; y++) {
		int count = 0;
		for (int x = 0; x < map->width; x++)
			count += map->surface[y * map->width + x] == PHOTO_GROUND;
		if (3 * count > map->width)
			return (float)y / map->height;
	}
	return 0;
}

/* The roofs come first, with a little sky. After them comes some ground for the snow to lie on. */
static float choose_height(const struct photo_map *map, float shown)
{
	float top = fmaxf((1 - shown) / 2, fminf(ground_line(map) + 0.2F * shown, 1) - shown);
	/* Roofs that the photo itself cuts off cannot be kept. */
	if (map->roofline > 0.02F * map->height)
		top = fminf(top, map->roofline / map->height - 0.07F * shown);
	return top + shown / 2;
}

/* How much a pixel is worth keeping. */
static float worth_at(const struct photo_map *map, int at)
{
	static const float worths[PHOTO_SURFACES] = { [PHOTO_SKY] = 0.5F,
						      [PHOTO_FOLIAGE] = 0.3F,
						      [PHOTO_GROUND] = 0.7F,
						      [PHOTO_ROOF] = 1,
						      [PHOTO_WINDOW] = 4 };
	return worths[map->surface[at]] + map->clear[at] * ((map->outdoors ? 2.0F : 20.0F) / 255);
}

/* The photographer put the subject in the middle, so it takes a good reason to leave that. */
static float choose_along(const struct photo_map *map, float shown, bool across)
{
	int length = across ? map->width : map->height, breadth = across ? map->height : map->width;
	float usual = across ? 0.5F : 0.5F - 0.3F * (1 - shown); /* heads are near the top */
	float *worths = g_new0(float, length), best = 0.5F, most = 0;
	for (int y = 0; y < map->height; y++)
		for (int x = 0; x < map->width; x++)
			worths[across ? x : y] += worth_at(map, y * map->width + x) / breadth;
	for (int step = 0; step <= 32; step++) {
		float middle = 0.5F + (1 - shown) * zigzag(step) / 32, sum = 0;
		for (int i = 0; i < length; i++)
			sum += (worths[i] + 0.2F) * smoothstep(0.55F * shown, 0.2F * shown,
							       fabsf((i + 0.5F) / length - middle));
		sum *= 1 - 1.2F * fabsf(middle - usual);
		if (sum > 1.01F * most) {
			most = sum;
			best = middle;
		}
	}
	g_free(worths);
	return best;
}

struct point winter_focus(const struct photo_map *map, struct point shown)
{
	return (struct point){ choose_along(map, shown.x, true),
			       map->outdoors ? choose_height(map, shown.y)
					     : choose_along(map, shown.y, false) };
}
