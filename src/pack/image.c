#include "pack/image.h"

#include <stdlib.h>

#include "stage/stage.h"

struct image image_blank(struct rect area)
{
	return (struct image){ area,
			       calloc((size_t)area.width * area.height + 1, sizeof(uint32_t)) };
}

static struct tint tint_of_pixel(uint32_t pixel)
{
	return tint_scale(
		(struct tint){ pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255, pixel >> 24 },
		1.0F / 255);
}

struct tint tint_of(uint32_t colour)
{
	return tint_scale(tint_of_pixel(colour | 0xff000000), (float)(colour >> 24) / 255);
}

struct tint tint_along(const struct colours *colours, float share)
{
	int last = colours->count - 1;
	float place = fclamp(share, 0, 1) * last;
	int before = (int)place;
	return tint_mix(tint_of(colours->values[before]),
			tint_of(colours->values[imin(before + 1, last)]), place - before);
}

/* An ordered dither that repeats with each line, across and down, so that the lines of a gradient
 * come out equal at any rotation and are stored once. */
static float dither_at(int x, int y)
{
	static const uint8_t spread[LINE_PIXELS] = { 0, 64, 16, 80, 4, 68, 20, 84,
						     1, 65, 17, 81, 5, 69, 21, 85 };
	return ((spread[(x ^ y) & 15] << 1 | spread[y & 15]) + 0.5F) / 256;
}

void tint_line(uint32_t *line, struct tint tint, int y)
{
	for (int x = 0; x < LINE_PIXELS; x++)
		line[x] = tint_pixel(tint, dither_at(x, y));
}

void image_blend(struct image image, int x, int y, struct tint tint)
{
	if (tint.alpha < 0.001F)
		return;
	uint32_t *pixel = image_at(image, x, y);
	*pixel = tint_pixel(tint_over(tint, tint_of_pixel(*pixel)), dither_at(x, y));
}

void image_fill_sky(struct image image, const struct colours *sky)
{
	for (int y = 0; y < image.area.height; y++) {
		struct tint tint = tint_along(sky, (y + 0.5F) / image.area.height);
		tint.alpha = 1;
		uint32_t *row = image_at(image, 0, y), line[LINE_PIXELS];
		tint_line(line, tint, y);
		for (int x = 0; x < image.area.width; x++)
			row[x] = line[x % LINE_PIXELS];
	}
}

struct rect image_extent(struct image image, uint32_t least_alpha)
{
	struct rect area = image.area, extent = { 0 };
	for (int y = area.y; y < area.y + area.height; y++) {
		const uint32_t *row = image_at(image, area.x, y);
		uint32_t any = 0;
		for (int x = 0; x < area.width; x++)
			any |= row[x];
		int left = any ? 0 : area.width, right = area.width;
		while (left < right && row[left] >> 24 < least_alpha)
			left++;
		while (left < right && row[right - 1] >> 24 < least_alpha)
			right--;
		extent = rect_union((struct rect){ area.x + left, y, right - left, 1 }, extent);
	}
	return extent;
}
