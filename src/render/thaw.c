#include "render/thaw.h"

#include "base/pages.h"

struct thaw {
	const struct stage *stage;
	const struct blanket *blanket;
	uint32_t *lines;
	size_t bytes; /* of those */
	uint64_t revision;
	uint8_t *drawn; /* the depths that the lines show */
	int tile_columns;
	int32_t *tile_at; /* row by row over the buffer: 1 + the tile's number, or 0 */
	bool *is_due;
	int due_count, *due;
};

static const struct blanket_tile *tiles_of(const struct stage *stage)
{
	return stage_at(stage, stage->blanket_tiles.at);
}

static float depth_at(const struct thaw *thaw, int x, int y)
{
	const struct blanket *blanket = thaw->blanket;
	struct point at = view_to_upright(thaw->stage->view, (struct point){ x, y });
	float scale = 1 / (thaw->stage->cell * PATCH);
	float u = fclamp(at.x * scale - 0.5F, 0, blanket->columns - 1);
	float v = fclamp(at.y * scale - 0.5F, 0, blanket->rows - 1);
	int left = (int)u, top = (int)v, right = left + 1 < blanket->columns;
	const uint8_t *upper = blanket->depths + top * blanket->columns + left;
	const uint8_t *lower = upper + (top + 1 < blanket->rows ? blanket->columns : 0);
	return lerp(lerp(upper[0], upper[right], u - left), lerp(lower[0], lower[right], u - left),
		    v - top);
}

/* Returns what it covers of the buffer. */
static struct rect draw_tile(struct thaw *thaw, int number)
{
	const struct stage *stage = thaw->stage;
	struct blanket_tile tile = tiles_of(stage)[number];
	struct rect area = blanket_tile_area(stage->view, tile);
	struct tile_depths depths;
	for (int y = 0; y < 3; y++)
		for (int x = 0; x < 3; x++)
			depths.at[y][x] = depth_at(thaw, area.x + x * TILE_SIDE / 2,
						   area.y + y * TILE_SIDE / 2);
	const uint32_t *snowy = stage_at(stage, stage->backdrop_lines.at);
	const uint32_t *changes = stage_at(stage, stage->blanket_changes.at);
	size_t first = (size_t)tile.line * LINE_PIXELS;
	KERNEL_PICK(thaw_tile)
	(thaw->lines + first, snowy + first, changes + (size_t)number * TILE_SIDE * TILE_SIDE,
	 area.height, &depths);
	return area;
}

struct thaw *thaw_create(const struct stage *stage, const struct blanket *blanket)
{
	struct thaw *thaw = calloc(1, sizeof(*thaw));
	if (!thaw)
		return NULL;
	size_t patches = (size_t)blanket->columns * blanket->rows,
	       tiles = stage->blanket_tiles.count;
	size_t bytes = (size_t)stage->backdrop_lines.count * LINE_PIXELS * sizeof(uint32_t);
	*thaw = (struct thaw){ .stage = stage,
			       .blanket = blanket,
			       .bytes = bytes,
			       .revision = blanket->revision,
			       .tile_columns = tiles_across(stage->view) };
	thaw->lines = pages_allocate(bytes, true);
	thaw->drawn = malloc(patches);
	thaw->tile_at = calloc(tile_count(stage->view), sizeof(*thaw->tile_at));
	thaw->is_due = calloc(tiles, sizeof(*thaw->is_due));
	thaw->due = calloc(tiles, sizeof(*thaw->due));
	if (!thaw->lines || !thaw->drawn || !thaw->tile_at || !thaw->is_due || !thaw->due) {
		thaw_destroy(thaw);
		return NULL;
	}
	memcpy(thaw->lines, stage_at(stage, stage->backdrop_lines.at), bytes);
	memcpy(thaw->drawn, blanket->depths, patches);
	for (size_t i = 0; i < tiles; i++) {
		struct blanket_tile tile = tiles_of(stage)[i];
		thaw->tile_at[tile.row * thaw->tile_columns + tile.column] = (int32_t)i + 1;
		draw_tile(thaw, (int)i);
	}
	return thaw;
}

void thaw_destroy(struct thaw *thaw)
{
	if (!thaw)
		return;
	pages_free(thaw->lines, thaw->bytes);
	free(thaw->drawn);
	free(thaw->tile_at);
	free(thaw->is_due);
	free(thaw->due);
	free(thaw);
}

const uint32_t *thaw_lines(const struct thaw *thaw)
{
	return thaw->lines;
}

/* Requests the tiles that a patch has a say in. */
static void request(struct thaw *thaw, int x, int y)
{
	struct view view = thaw->stage->view;
	float side = thaw->stage->cell * PATCH;
	int left = (int)floorf((x - 0.5F) * side), top = (int)floorf((y - 0.5F) * side);
	struct rect area = { left, top, (int)ceilf((x + 1.5F) * side) - left,
			     (int)ceilf((y + 1.5F) * side) - top };
	area = rect_intersect(rect_grow(view_rect_to_buffer(view, area), 1),
			      (struct rect){ 0, 0, view.width, view.height });
	for (int row = area.y / TILE_SIDE; row * TILE_SIDE < area.y + area.height; row++)
		for (int column = area.x / TILE_SIDE; column * TILE_SIDE < area.x + area.width;
		     column++) {
			int number = thaw->tile_at[row * thaw->tile_columns + column] - 1;
			if (number >= 0 && !thaw->is_due[number]) {
				thaw->is_due[number] = true;
				thaw->due[thaw->due_count++] = number;
			}
		}
}

void thaw_update(struct thaw *thaw, const struct damage *stale, int stale_count)
{
	const struct blanket *blanket = thaw->blanket;
	if (thaw->revision == blanket->revision)
		return;
	thaw->revision = blanket->revision;
	for (int y = 0; y < blanket->rows; y++) {
		const uint8_t *depths = blanket->depths + y * blanket->columns;
		uint8_t *drawn = thaw->drawn + y * blanket->columns;
		if (!memcmp(drawn, depths, blanket->columns))
			continue;
		for (int x = 0; x < blanket->columns; x++)
			if (drawn[x] != depths[x])
				request(thaw, x, y);
		memcpy(drawn, depths, blanket->columns);
	}
	while (thaw->due_count > 0) {
		int number = thaw->due[--thaw->due_count];
		struct rect area = draw_tile(thaw, number);
		thaw->is_due[number] = false;
		for (int i = 0; i < stale_count; i++)
			damage_add(stale[i], area);
	}
}
