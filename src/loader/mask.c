#include "loader/mask.h"

#include <glib.h>
#include <math.h>
#include <string.h>

struct mask mask_new(struct rect area)
{
	return (struct mask){ area, g_malloc0((size_t)area.width * area.height + 1) };
}

struct mask mask_of_image(struct image image)
{
	struct rect area = image_extent(image, 1);
	struct mask mask = { area, g_malloc((size_t)area.width * area.height + 1) };
	for (int y = 0; y < area.height; y++) {
		const uint32_t *row = image_at(image, area.x, area.y + y);
		for (int x = 0; x < area.width; x++)
			mask.alpha[(size_t)y * area.width + x] = row[x] >> 24;
	}
	return mask;
}

/* The pixels under a cell, along one axis. The last cell may jut out of the screen. */
struct footprint {
	float from, to;
	int first, end;
};

static struct footprint footprint_of(int index, float cell, int screen)
{
	float from = fminf(index * cell, screen - 0.01F), to = fminf((index + 1) * cell, screen);
	return (struct footprint){ from, to, (int)from, (int)ceilf(to) };
}

static float share_of(struct footprint footprint, int pixel)
{
	return (fclamp(footprint.to, pixel, pixel + 1) - fclamp(footprint.from, pixel, pixel + 1)) /
	       (footprint.to - footprint.from);
}

struct mask mask_to_cells(struct mask mask, float cell, struct rect screen, struct rect grid)
{
	int left = (int)(mask.area.x / cell), top = (int)(mask.area.y / cell);
	struct rect area = { left, top, (int)ceilf((mask.area.x + mask.area.width) / cell) - left,
			     (int)ceilf((mask.area.y + mask.area.height) / cell) - top };
	area = rect_intersect(area, grid);
	struct mask cells = { area, g_malloc((size_t)area.width * area.height + 1) };
	float *sums = g_new(float, screen.width);
	struct footprint *columns = g_new(struct footprint, area.width + 1);
	for (int x = 0; x < area.width; x++)
		columns[x] = footprint_of(area.x + x, cell, screen.width);
	for (int y = 0; y < area.height; y++) {
		struct footprint down = footprint_of(area.y + y, cell, screen.height);
		memset(sums, 0, screen.width * sizeof(*sums));
		int end = imin(down.end, mask.area.y + mask.area.height);
		for (int row = imax(down.first, mask.area.y); row < end; row++) {
			const uint8_t *alpha =
				mask.alpha + (size_t)(row - mask.area.y) * mask.area.width;
			float share = share_of(down, row);
			for (int x = 0; x < mask.area.width; x++)
				sums[mask.area.x + x] += alpha[x] * share;
		}
		for (int x = 0; x < area.width; x++) {
			float sum = 0.5F;
			for (int pixel = columns[x].first; pixel < columns[x].end; pixel++)
				sum += sums[pixel] > 0 ? sums[pixel] * share_of(columns[x], pixel)
						       : 0;
			cells.alpha[y * area.width + x] = imin((int)sum, 255);
		}
	}
	g_free(columns);
	g_free(sums);
	return cells;
}

struct field field_new(struct rect area)
{
	return (struct field){ area, g_new0(float, (size_t)area.width *area.height + 1) };
}

struct field field_of_mask(struct mask mask, struct rect area)
{
	struct field field = field_new(area);
	struct rect both = rect_intersect(mask.area, area);
	for (int y = both.y; y < both.y + both.height; y++)
		for (int x = both.x; x < both.x + both.width; x++)
			*field_at(field, x, y) = mask_at(mask, x, y) * (1.0F / 255);
	return field;
}

/* Averages `length` samples, `step` apart, over a window; `lanes` adjacent ones at once. */
static inline void box_blur(float *to, const float *from, int length, size_t step, int lanes,
			    int radius, float *sums)
{
	float share = 1.0F / (float)(2 * radius + 1);
	memset(sums, 0, lanes * sizeof(*sums));
	for (int i = -radius; i < length; i++) {
		for (int lane = 0; i + radius < length && lane < lanes; lane++)
			sums[lane] += from[(i + radius) * step + lane];
		for (int lane = 0; i >= 0 && lane < lanes; lane++)
			to[i * step + lane] = sums[lane] * share;
		for (int lane = 0; i >= radius && lane < lanes; lane++)
			sums[lane] -= from[(i - radius) * step + lane];
	}
}

void field_blur(struct field field, int radius_x, int radius_y)
{
	int width = field.area.width, height = field.area.height;
	float *between = field_new(field.area).values;
	float *sums = g_new(float, width + 1);
	for (int pass = 0; pass < 3; pass++) {
		float sum;
		for (size_t row = 0; row < (size_t)width * height; row += width)
			box_blur(between + row, field.values + row, width, 1, 1, radius_x, &sum);
		box_blur(field.values, between, height, width, width, radius_y, sums);
	}
	g_free(sums);
	g_free(between);
}
