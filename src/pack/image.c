#include "pack/image.h"

#include <stdlib.h>
#include <string.h>

#include "stage/stage.h"

struct image image_blank(struct rect area)
{
	return (struct image){ area,
			       calloc((size_t)area.width * area.height + 1, sizeof(uint32_t)) };
}

struct tint tint_along(const struct colours *colours, float share)
{
	int last = colours->count - 1;
	float place = fclamp(share, 0, 1) * last;
	int before = (int)place;
	return tint_mix(tint_of(colours->values[before]),
			tint_of(colours->values[imin(before + 1, last)]), place - before);
}

void tint_line(uint32_t *line, struct tint tint, int y)
{
	for (int x = 0; x < LINE_PIXELS; x++)
		line[x] = tint_pixel(tint, dither_at(x, y));
}

void image_fill_sky(struct image image, const struct colours *sky)
{
	for (int y = 0; y < image.area.height; y++) {
		struct tint tint = tint_along(sky, (y + 0.5F) / image.area.height);
		tint.alpha = 1;
		uint32_t *row = image_at(image, 0, y), line[LINE_PIXELS];
		tint_line(line, tint, y);
		int x = 0;
		for (; x + LINE_PIXELS <= image.area.width; x += LINE_PIXELS)
			memcpy(row + x, line, sizeof(line));
		memcpy(row + x, line, (image.area.width - x) * sizeof(*line));
	}
}

/* Of any pixel of a run, or more. */
static uint32_t most_alpha(const uint32_t *pixels, int count)
{
	uint32_t any = 0;
	for (int i = 0; i < count; i++)
		any |= pixels[i];
	return any >> 24;
}

struct rect image_extent(struct image image, uint32_t least_alpha)
{
	enum { RUN = 32 };
	struct rect area = image.area, extent = { 0 };
	for (int y = area.y; y < area.y + area.height; y++) {
		const uint32_t *row = image_at(image, area.x, y);
		int left = 0, right = area.width;
		while (right - left >= RUN && most_alpha(row + left, RUN) < least_alpha)
			left += RUN;
		while (left < right && row[left] >> 24 < least_alpha)
			left++;
		while (right - left >= RUN && most_alpha(row + right - RUN, RUN) < least_alpha)
			right -= RUN;
		while (left < right && row[right - 1] >> 24 < least_alpha)
			right--;
		extent = rect_union((struct rect){ area.x + left, y, right - left, 1 }, extent);
	}
	return extent;
}
