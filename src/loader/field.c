#include "loader/field.h"

#include <glib.h>

/* Lines that are blurred together, in a strip that stays in the cache. */
enum { STRIP = 16 };

struct field field_new(struct rect area)
{
	return (struct field){ area, g_new0(float, (size_t)area.width *area.height + 1) };
}

struct field field_of_mask(struct mask mask, struct rect area)
{
	struct field field = field_new(area);
	struct rect both = rect_intersect(mask.area, area);
	for (int y = both.y; y < both.y + both.height; y++) {
		const uint8_t *restrict alpha = mask_row(mask, both.x, y);
		float *restrict values = field_at(field, both.x, y);
		for (int x = 0; x < both.width; x++)
			values[x] = alpha[x] * (1.0F / 255);
	}
	return field;
}

/* Averages each of a strip's `length` places with those within `radius`. So many zeros lie before
 * and after `from`. */
static void box_blur(float *restrict to, const float *restrict from, int length, int radius)
{
	float share = 1.0F / (float)(2 * radius + 1), sums[STRIP] = { 0 };
	for (int i = 0; i < radius; i++)
		for (int line = 0; line < STRIP; line++)
			sums[line] += from[i * STRIP + line];
	for (int i = 0; i < length; i++, to += STRIP, from += STRIP)
		for (int line = 0; line < STRIP; line++) {
			float sum = sums[line] + from[radius * STRIP + line];
			to[line] = sum * share;
			sums[line] = sum - from[-radius * STRIP + line];
		}
}

/* Blurs `count` lines, which begin `apart`, of `length` values that lie `step` apart. */
static inline void blur_lines(float *values, int count, size_t apart, int length, size_t step,
			      int radius)
{
	size_t margin = (size_t)radius * STRIP, size = (size_t)length * STRIP;
	float *room = g_new0(float, 3 * margin + 2 * size + 1);
	float *one = room + margin, *other = one + size + margin;
	for (int first = 0; radius > 0 && first < count; first += STRIP, values += STRIP * apart) {
		int lines = imin(count - first, STRIP);
		for (int i = 0; i < length; i++)
			for (int line = 0; line < lines; line++)
				one[i * STRIP + line] = values[i * step + line * apart];
		box_blur(other, one, length, radius);
		box_blur(one, other, length, radius);
		box_blur(other, one, length, radius);
		for (int i = 0; i < length; i++)
			for (int line = 0; line < lines; line++)
				values[i * step + line * apart] = other[i * STRIP + line];
	}
	g_free(room);
}

void field_blur(struct field field, int radius_x, int radius_y)
{
	int width = field.area.width, height = field.area.height;
	blur_lines(field.values, height, width, width, 1, radius_x);
	blur_lines(field.values, width, 1, height, width, radius_y);
}
