/* Places that the snow of earlier zones stays out of. */
#include <glib.h>
#include <math.h>

#include "loader/zones.h"

enum { LEAST_INK = 50 }; /* of 255 */

static void avoid_in_column(struct zones *zones, int x, int top, int bottom)
{
	enum { GAP = 3 }; /* cells */
	for (int y = imax(top - GAP, 0); y <= zones->rows; y++) {
		int at = x * zones->stride + y, most = imax(y - bottom - GAP, 0) * CELL_FULL;
		if (zones->cells[at] & CELL_SOFT && y <= bottom + GAP)
			zones->room[at] = (zones->room[at] & 0xff00) | 1;
		else if (zones->cells[at] & CELL_HARD && y >= top)
			zones->shortfall[at] = imax(zones->shortfall[at], zones->room[at] - most);
	}
}

/* Marks the cells of `area` that have ink within `reach` to either side. */
static struct mask widen_ink(struct mask cover, struct rect area, int reach)
{
	struct mask wide = mask_new(area);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x - 2 * reach, left = 0; x < area.x + area.width; x++) {
			left = mask_at(cover, x + reach, y) >= LEAST_INK ? 2 * reach + 1 : left - 1;
			if (left > 0 && x >= area.x)
				*mask_row(wide, x, y) = 1;
		}
	return wide;
}

void zones_avoid_words(struct zones *zones, struct mask mask, float size, struct rect screen)
{
	struct rect grid = { 0, 0, zones->columns, zones->rows };
	struct mask cover = mask_to_cells(mask, zones->cell, screen, grid);
	/* Wide enough to join the words of a line. */
	int reach = (int)(0.2F * size / zones->cell) + 2;
	struct rect area = rect_intersect(rect_grow(cover.area, reach), grid);
	struct mask wide = widen_ink(cover, area, reach);
	for (int x = area.x; x < area.x + area.width; x++)
		for (int y = area.y, top = y; y <= area.y + area.height; y++) {
			bool near = mask_at(wide, x, y);
			if (!near && y > top)
				avoid_in_column(zones, x, top, y - 1);
			top = near ? top : y + 1;
		}
	g_free(wide.alpha);
	g_free(cover.alpha);
}

static void hide_behind_circle(struct front *front, struct point centre, float radius)
{
	struct mask disc = mask_new(
		rect_grow((struct rect){ (int)centre.x, (int)centre.y, 1, 1 }, (int)radius + 1));
	for (int i = 0; i < disc.area.width * disc.area.height; i++) {
		int x = disc.area.x + i % disc.area.width, y = disc.area.y + i / disc.area.width;
		disc.alpha[i] = (uint8_t)(255 * fclamp(radius - hypotf(x + 0.5F - centre.x,
								       y + 0.5F - centre.y),
						       0, 1));
	}
	front_paint(front, disc, 255);
	g_free(disc.alpha);
}

void zones_keep_clear(struct zones *zones, struct point centre, float radius)
{
	hide_behind_circle(zones->front, centre, radius);
	struct point at = { centre.x / zones->cell, centre.y / zones->cell };
	float reach = radius / zones->cell + 2;
	struct rect area = rect_grow((struct rect){ (int)at.x, (int)at.y, 1, 1 }, (int)reach + 2);
	area = rect_intersect(area, (struct rect){ 0, 0, zones->columns, zones->rows });
	for (int x = area.x; x < area.x + area.width; x++)
		for (int y = area.y; y < area.y + area.height; y++) {
			uint16_t *room = &zones->room[x * zones->stride + y];
			int most = PERCH_BARE +
				   (int)(40 * (hypotf(x + 0.5F - at.x, y + 0.5F - at.y) - reach));
			if (zones->cells[x * zones->stride + y] & CELL_SOFT)
				*room = (*room & 0xff00) | iclamp(most, 1, *room & 255);
		}
}
