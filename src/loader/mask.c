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
		uint8_t *alpha = mask_row(mask, area.x, area.y + y);
		for (int x = 0; x < area.width; x++)
			alpha[x] = row[x] >> 24;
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
	float *sums = g_new0(float, screen.width);
	struct footprint *columns = g_new(struct footprint, area.width + 1);
	for (int x = 0; x < area.width; x++)
		columns[x] = footprint_of(area.x + x, cell, screen.width);
	for (int y = 0; y < area.height; y++) {
		struct footprint down = footprint_of(area.y + y, cell, screen.height);
		memset(sums + mask.area.x, 0, mask.area.width * sizeof(*sums));
		int end = imin(down.end, mask.area.y + mask.area.height);
		for (int row = imax(down.first, mask.area.y); row < end; row++) {
			const uint8_t *alpha = mask_row(mask, mask.area.x, row);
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
