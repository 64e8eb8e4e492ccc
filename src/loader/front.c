/*
 * Fallen snow is one layer, above the backdrop. To put some of it behind later objects, each of
 * those is noted pixel by pixel wherever snow could already be, and the note is rubbed out again
 * where the snow of a still later object will lie.
 */
#include "loader/front.h"

#include <glib.h>
#include <string.h>

/* By cell: snow or its shadow may show here; those of a cap may; the newest snow lies here. */
enum { NEAR_SNOW = 1, IN_CAP = 2, NEWEST = 4 };
enum { SHADOW_REACH = 7, LONGEST_LIP = 7 }; /* cells */

struct front {
	float cell;
	struct rect grid;
	uint8_t *marks;      /* row by row */
	struct rect snowy;   /* cells: around all that are marked */
	struct mask hidden;  /* the whole screen */
	struct rect painted; /* pixels: around all that are hidden */
	struct mask clear;   /* the whole screen, once it is needed: hidden whatever comes later */
};

struct front *front_create(const struct stage *stage)
{
	struct front *front = g_new0(struct front, 1);
	struct rect screen = { 0, 0, view_upright_width(stage->view),
			       view_upright_height(stage->view) };
	front->cell = stage->cell;
	front->grid = (struct rect){ 0, 0, stage->columns, stage->rows };
	front->marks = g_malloc0((size_t)stage->columns * stage->rows);
	front->hidden.area = screen;
	return front;
}

void front_destroy(struct front *front)
{
	g_free(front->marks);
	g_free(front->clear.alpha);
	g_free(front->hidden.alpha);
	g_free(front);
}

static struct rect pixels_of(const struct front *front, struct rect cells)
{
	return rect_grow((struct rect){ (int)(cells.x * front->cell), (int)(cells.y * front->cell),
					(int)(cells.width * front->cell),
					(int)(cells.height * front->cell) },
			 1);
}

static int marks_at(const struct front *front, int x, int y)
{
	return front
		->marks[imin((int)(y / front->cell), front->grid.height - 1) * front->grid.width +
			imin((int)(x / front->cell), front->grid.width - 1)];
}

void front_paint(struct front *front, struct mask pixels, int opacity)
{
	struct rect screen = front->hidden.area;
	struct rect area =
		rect_intersect(rect_intersect(pixels.area, screen), pixels_of(front, front->snowy));
	if (!front->hidden.alpha && area.width > 0)
		front->hidden = mask_new(screen);
	for (int y = area.y; y < area.y + area.height; y++) {
		const uint8_t *alpha = mask_row(pixels, area.x, y);
		int first = 0, end = 0;
		for (int x = area.x; x < area.x + area.width; x++, alpha++) {
			if (!*alpha || !marks_at(front, x, y))
				continue;
			uint8_t *hidden = mask_row(front->hidden, x, y);
			*hidden += (255 - *hidden) * *alpha * opacity / (255 * 255);
			first = end ? first : x;
			end = x + 1;
		}
		front->painted =
			rect_union(front->painted, (struct rect){ first, y, end - first, 1 });
	}
}

void front_keep_clear(struct front *front, struct mask pixels)
{
	enum { RIM = 2 }; /* pixels that a cap overlaps, or the sky would show between the two */
	struct rect screen = front->hidden.area, area = rect_intersect(pixels.area, screen);
	if (!front->clear.alpha)
		front->clear = mask_new(screen);
	for (int y = imax(area.y, pixels.area.y + RIM); y < area.y + area.height; y++) {
		const uint8_t *own = mask_row(pixels, area.x, y),
			      *above = mask_row(pixels, area.x, y - RIM);
		uint8_t *clear = mask_row(front->clear, area.x, y);
		for (int x = 0; x < area.width; x++)
			clear[x] = MAX(clear[x], MIN(own[x], above[x]));
	}
	if (!front->hidden.alpha)
		front->hidden = mask_new(screen);
	front->painted = rect_union(front->painted, area);
}

static void mark(struct front *front, struct rect cells, int marks)
{
	cells = rect_intersect(cells, front->grid);
	for (int y = cells.y; y < cells.y + cells.height; y++) {
		uint8_t *row = front->marks + y * front->grid.width + cells.x;
		for (int x = 0; x < cells.width; x++)
			row[x] |= marks;
	}
	front->snowy = rect_union(front->snowy, cells);
}

/* Returns the cells that it may fill. */
static struct rect mark_snow(struct front *front, struct rect cells)
{
	mark(front, rect_grow(cells, SHADOW_REACH), NEAR_SNOW);
	mark(front, cells, NEWEST);
	return cells;
}

static void uncover_newest(struct front *front, struct rect cells, int unless)
{
	cells = rect_intersect(cells, front->grid);
	struct rect area = rect_intersect(pixels_of(front, cells), front->painted);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			if (*mask_row(front->hidden, x, y) &&
			    (marks_at(front, x, y) & (NEWEST | unless)) == NEWEST)
				*mask_row(front->hidden, x, y) = 0;
	for (int y = cells.y; y < cells.y + cells.height; y++) {
		uint8_t *row = front->marks + y * front->grid.width + cells.x;
		for (int x = 0; x < cells.width; x++)
			row[x] &= ~NEWEST;
	}
}

static struct rect mark_cap(struct front *front, int x, int y, float depth)
{
	int above = (int)depth + 3, lip = imin(2 + (int)depth / 2, LONGEST_LIP);
	mark(front, (struct rect){ x - 2, y - above, 5, above + lip + SHADOW_REACH }, IN_CAP);
	return mark_snow(front, (struct rect){ x - 2, y - above, 5, above + lip });
}

void front_add_caps(struct front *front, struct mask cells, float depth)
{
	struct rect area = cells.area, all = { 0 };
	for (int y = imax(area.y, 1); y < area.y + area.height && depth > 0; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			/* A flank holds no snow. */
			if (mask_at(cells, x, y) && !mask_at(cells, x, y - 1) &&
			    !mask_at(cells, x - 1, y - 3) && !mask_at(cells, x + 1, y - 3))
				all = rect_union(all, mark_cap(front, x, y, depth));
		}
	uncover_newest(front, all, 0);
}

void front_add_clumps(struct front *front, struct mask cells)
{
	struct rect area = cells.area, all = { 0 };
	for (int y = 0; y < area.height; y++) {
		const uint8_t *row = mask_row(cells, area.x, area.y + y);
		for (int x = 0; x < area.width; x++) {
			int start = x;
			while (x < area.width && row[x])
				x++;
			if (x > start)
				all = rect_union(
					all, mark_snow(front, (struct rect){ area.x + start - 1,
									     area.y + y - 1,
									     x - start + 2, 5 }));
		}
	}
	/* Or an earlier cap would run across a tree that is painted in front of it. */
	uncover_newest(front, all, IN_CAP);
}

/* Returns whether it hides anything. */
static bool copy_tile(const struct front *front, struct front_tile *tile, int left, int top)
{
	struct rect area = rect_intersect((struct rect){ left, top, FRONT_TILE, FRONT_TILE },
					  front->hidden.area);
	struct mask clear = front->clear.alpha ? front->clear : front->hidden;
	uint8_t any = 0;
	*tile = (struct front_tile){ 0 };
	for (int y = 0; y < area.height; y++) {
		const uint8_t *one = mask_row(front->hidden, left, top + y),
			      *other = mask_row(clear, left, top + y);
		for (int x = 0; x < area.width; x++)
			any |= tile->alpha[y][x] = MAX(one[x], other[x]);
	}
	return any;
}

void front_pack(struct front *front, struct pack *pack, const uint16_t *room)
{
	if (front->painted.width == 0)
		return;
	int rows = front->grid.height;
	for (int x = 0; x < front->grid.width; x++)
		if (room[x * (rows + 1) + rows] > 0)
			mark_cap(front, x, rows, room[x * (rows + 1) + rows] / (float)CELL_FULL);
	uncover_newest(front, front->grid, 0);

	int across = front_tiles_across(pack->stage.view),
	    count = front_tile_count(pack->stage.view);
	uint32_t *numbers = g_new0(uint32_t, count);
	g_autoptr(GArray) tiles = g_array_new(false, false, sizeof(struct front_tile));
	for (int i = 0; i < count; i++) {
		struct rect area = { i % across * FRONT_TILE, i / across * FRONT_TILE, FRONT_TILE,
				     FRONT_TILE };
		struct front_tile tile;
		if (rect_intersect(area, front->painted).width > 0 &&
		    copy_tile(front, &tile, area.x, area.y))
			numbers[i] = g_array_append_val(tiles, tile)->len;
	}
	pack->stage.front = pack_array(pack, numbers, tiles->len ? count : 0, sizeof(*numbers));
	pack->stage.front_tiles =
		pack_array(pack, tiles->data, tiles->len, sizeof(struct front_tile));
	g_free(numbers);
}
