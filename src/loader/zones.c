#include "loader/zones.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "base/digest.h"
#include "loader/perches.h"

/* Of 255. An outline counts however thin it is, but a picture's soft shadow does not. */
enum { LEAST_OF_OUTLINE = 2, LEAST_OF_PICTURE = 100 };

static void set_hard(struct zones *zones, int at, int cover, float depth)
{
	int gap = (255 - cover) * CELL_FULL / 256;
	if (zones->cells[at] & CELL_HARD)
		gap = imin(gap, zones->cells[at] & CELL_GRAINS);
	zones->cells[at] = CELL_HARD | gap;
	zones->shortfall[at] = 0;
	zones->room[at] = (uint16_t)(depth * CELL_FULL);
}

struct zones *zones_create(const struct stage *stage, const struct scene_snow *snow)
{
	struct zones *zones = g_new0(struct zones, 1);
	zones->columns = stage->columns;
	zones->rows = stage->rows;
	zones->stride = stage->rows + 1;
	zones->cell = stage->cell;
	zones->cells = g_new0(uint8_t, (size_t)zones->columns * zones->stride);
	zones->room = g_new0(uint16_t, (size_t)zones->columns * zones->stride);
	zones->traced = g_new0(bool, (size_t)zones->columns * zones->stride);
	zones->shortfall = g_new0(uint16_t, (size_t)zones->columns * zones->stride);
	zones->front = front_create(stage);
	for (int x = 0; snow->ground && x < zones->columns; x++)
		set_hard(zones, x * zones->stride + zones->rows, 255, cells_of(snow->depth));
	return zones;
}

void zones_destroy(struct zones *zones)
{
	if (!zones)
		return;
	front_destroy(zones->front);
	g_free(zones->shortfall);
	g_free(zones->traced);
	g_free(zones->cells);
	g_free(zones->room);
	g_free(zones);
}

/* Beyond as many different chances as there is room for, the nearest will do. */
static int chance_index(struct zones *zones, float chance)
{
	int nearest = 0;
	for (int i = 0; i < zones->chance_count; i++)
		if (fabsf(zones->chances[i] - chance) < fabsf(zones->chances[nearest] - chance))
			nearest = i;
	if (zones->chances[nearest] == chance || zones->chance_count == MAX_CHANCES)
		return nearest;
	zones->chances[zones->chance_count] = chance;
	return zones->chance_count++;
}

static void hollow_column(struct zones *zones, int x, int top, int bottom)
{
	uint8_t *cells = zones->cells + x * zones->stride;
	for (int y = imax(top, 0); y <= bottom && y < zones->rows; y++)
		if (zones->traced[x * zones->stride + y]) {
			zones->traced[x * zones->stride + y] = y == bottom;
			cells[y] = y < bottom ? 0 : cells[y];
			zones->room[x * zones->stride + y] = 0;
			zones->shortfall[x * zones->stride + y] = 0;
		}
}

/* Words before a traced house still get their caps: the house makes room above them. */
static void hollow_above(struct zones *zones, struct mask cover, float depth)
{
	enum { SIDE = 2, BELOW = 6 };
	struct rect area = cover.area;
	for (int x = area.x; x < area.x + area.width; x++)
		for (int y = area.y; y < area.y + area.height; y++) {
			if (!mask_at(cover, x, y) || mask_at(cover, x, y - 1))
				continue;
			for (int beside = imax(x - SIDE, 0);
			     beside <= imin(x + SIDE, zones->columns - 1); beside++)
				hollow_column(zones, beside, y - (int)(3 * depth) - 2 * BELOW,
					      y + BELOW);
		}
}

void zones_add(struct zones *zones, const struct object *object, struct mask mask, float depth,
	       struct image backdrop)
{
	struct mask cover = mask_to_cells(mask, zones->cell, backdrop.area,
					  (struct rect){ 0, 0, zones->columns, zones->rows });
	bool soft = object->shape.snow == ZONE_SOFT;
	int least = object_is_outline(object) && !soft ? LEAST_OF_OUTLINE : LEAST_OF_PICTURE;
	struct rect area = cover.area;
	for (int i = 0; i < area.width * area.height; i++)
		cover.alpha[i] = cover.alpha[i] >= least ? cover.alpha[i] : 0;
	if (object_is_hard_cut_out(object))
		hollow_above(zones, cover, depth);
	struct mask perches = { 0 };
	int chance = soft ? chance_index(zones, object->shape.chance) : 0;
	if (soft)
		perches = find_perches(cover, backdrop, zones->cell, depth, object->shape.cover);
	for (int x = area.x; x < area.x + area.width; x++)
		for (int y = area.y; y < area.y + area.height; y++) {
			int at = x * zones->stride + y, share = *mask_row(cover, x, y);
			if (share && !soft) {
				zones->traced[at] =
					!object_is_visible(object) &&
					(zones->traced[at] || !(zones->cells[at] & CELL_HARD));
				set_hard(zones, at, share, depth);
			} else if (share && !(zones->cells[at] & CELL_HARD)) {
				zones->cells[at] = CELL_SOFT;
				zones->room[at] = chance << 8 | mask_at(perches, x, y);
			}
		}
	if (soft)
		front_add_clumps(zones->front, cover);
	else
		front_add_caps(zones->front, cover, depth);
	g_free(perches.alpha);
	g_free(cover.alpha);
}

static void pack_snowline(const struct zones *zones, struct pack *pack, struct image backdrop)
{
	enum { PALE = 170, INSIDE = 4 };
	int count = 1 + zones->columns + SNOWLINE_OVERLAP, ground = 0, pale = 0;
	float *rows = g_new(float, count);
	for (int i = 0; i < count; i++) {
		int x = iclamp(i - 1, 0, zones->columns - 1), y = zones->rows;
		while (y > 0 && zones->cells[x * zones->stride + y - 1] & CELL_HARD)
			y--;
		rows[i] = y < zones->rows ? y : 2 * zones->rows;
		ground += y < zones->rows;
		pale += y < zones->rows &&
			image_brightness(backdrop, (int)(x * zones->cell),
					 (int)((y + INSIDE) * zones->cell)) > PALE;
	}
	if (3 * ground > count && 2 * pale > ground)
		pack->stage.snowline = pack_array(pack, rows, count, sizeof(*rows));
	g_free(rows);
}

void zones_pack(struct zones *zones, struct pack *pack, struct image backdrop)
{
	pack_snowline(zones, pack, backdrop);
	front_pack(zones->front, pack, zones->room);
	memcpy(pack->stage.chances, zones->chances, sizeof(zones->chances));
}

void zones_pack_grids(const struct zones *zones, struct pack *pack)
{
	size_t count = (size_t)zones->columns * zones->stride;
	pack->stage.cells = pack_array(pack, zones->cells, count, sizeof(*zones->cells));
	pack->stage.room = pack_array(pack, zones->room, count, sizeof(*zones->room));
	pack->stage.cells_digest = digest_bytes(0, zones->cells, count * sizeof(*zones->cells));
	pack->stage.room_digest = digest_bytes(0, zones->room, count * sizeof(*zones->room));
}
