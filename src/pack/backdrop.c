/* Stores the backdrop with each distinct line once; see struct backdrop_tile. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "pack/pack.h"

enum { STRIP_ROWS = TILE_SIDE, APART = -1 };

/* Lines are stored strip by strip, and down each strip before across it, so that those under one
 * flake are neighbours in memory. */
static size_t strip_order(int line, int y, int lines, int height)
{
	int top = y - y % STRIP_ROWS;
	return (size_t)top * lines + (size_t)line * imin(height - top, STRIP_ROWS) + (y - top);
}

static void cut_tile(uint32_t *to, struct image image, struct view view, struct rect tile)
{
	struct rect from = view_rect_to_upright(view, tile);
	rotate_pixels(to, LINE_PIXELS, image_at(image, from.x, from.y), image.area.width,
		      from.width, from.height, view.rotation);
}

static void cut_into_lines(uint32_t *pixels, int lines, struct image image, struct view view)
{
	for (int top = 0; top < view.height; top += STRIP_ROWS)
		for (int line = 0; line < lines; line++) {
			struct rect tile = { line * LINE_PIXELS, top,
					     imin(view.width - line * LINE_PIXELS, LINE_PIXELS),
					     imin(view.height - top, STRIP_ROWS) };
			cut_tile(pixels + strip_order(line, top, lines, view.height) * LINE_PIXELS,
				 image, view, tile);
		}
}

static uint32_t hash_words(const uint32_t *words, int count)
{
	/* Two at a time halves the wait for the multiplier. */
	uint64_t sum = words[count - 1];
	for (int i = 0; i + 1 < count; i += 2)
		sum = (sum ^ sum >> 32) * UINT64_C(0x100000001b3) +
		      (words[i] | (uint64_t)words[i + 1] << 32);
	return hash64(sum);
}

/* Moves the distinct ones of `count` records to the front, and notes where each record is now.
 * Those whose place is APART at first are shared with no other. Returns how many there are, or 0
 * when memory has run out. */
static int keep_distinct(uint32_t *records, int count, int words, int32_t *places)
{
	size_t slot_count = 2, bytes = words * sizeof(*records);
	while (slot_count < 2 * (size_t)count)
		slot_count *= 2;
	int32_t *slots = calloc(slot_count, sizeof(*slots)); /* a place plus 1 */
	int kept = 0, last = -1;
	for (int i = 0; slots && i < count; i++) {
		const uint32_t *record = records + (size_t)i * words;
		if (places[i] == APART) {
			memmove(records + (size_t)kept * words, record, bytes);
			places[i] = kept++;
			continue;
		}
		if (last >= 0 && !memcmp(record, records + (size_t)last * words, bytes)) {
			places[i] = last;
			continue;
		}
		size_t slot = hash_words(record, words) & (slot_count - 1);
		while (slots[slot] &&
		       memcmp(record, records + (size_t)(slots[slot] - 1) * words, bytes) != 0)
			slot = (slot + 1) & (slot_count - 1);
		if (!slots[slot]) {
			memmove(records + (size_t)kept * words, record, bytes);
			slots[slot] = ++kept;
		}
		places[i] = last = slots[slot] - 1;
	}
	free(slots);
	return kept;
}

static bool pack_tiles(struct pack *pack, const int32_t *stored, int lines, int height)
{
	int count = tile_count(pack->stage.view), distinct = 0;
	struct backdrop_tile *tiles = calloc(count, sizeof(*tiles));
	int32_t *places = calloc(count, sizeof(*places));
	int32_t(*numbers)[TILE_SIDE] = calloc(count, sizeof(*numbers));
	if (tiles && places && numbers) {
		for (int i = 0; i < count; i++) {
			int top = i / lines * TILE_SIDE;
			const int32_t *own = stored + strip_order(i % lines, top, lines, height);
			tiles[i].first = own[0];
			for (int row = 0; row < imin(height - top, TILE_SIDE); row++)
				numbers[i][row] = (own[row] - own[0]) * LINE_PIXELS;
		}
		distinct = keep_distinct((uint32_t *)numbers, count, TILE_SIDE, places);
		struct span patterns = pack_array(pack, numbers, distinct, sizeof(*numbers));
		for (int i = 0; i < count; i++)
			tiles[i].pattern = patterns.at + places[i] * sizeof(*numbers);
		pack->stage.backdrop_tiles = pack_array(pack, tiles, count, sizeof(*tiles));
	}
	free(tiles);
	free(places);
	free(numbers);
	return distinct > 0;
}

/* Packs the changes of the tiles that have any, and marks their lines in `numbers`. A tile's `line`
 * is then its place among those. `room` is for all the lines of the screen, and a strip more. */
static uint32_t find_tiles(struct pack *pack, struct blanket_tile *tiles, int32_t *numbers,
			   struct image thaw, uint32_t *room)
{
	enum { TILE_PIXELS = TILE_SIDE * TILE_SIDE };
	struct view view = pack->stage.view;
	int lines = tiles_across(view);
	uint32_t count = 0;
	for (int row = 0; row * TILE_SIDE < view.height; row++)
		for (int column = 0; column < lines; column++) {
			size_t first = strip_order(column, row * TILE_SIDE, lines, view.height);
			struct blanket_tile tile = { column, row, (uint32_t)first };
			struct rect area = blanket_tile_area(view, tile);
			uint32_t *changes = room + (size_t)count * TILE_PIXELS, any = 0;
			memset(changes, 0, TILE_PIXELS * sizeof(*changes));
			cut_tile(changes, thaw, view, area);
			for (int i = 0; i < TILE_PIXELS; i++)
				any |= changes[i] << 8;
			for (int y = 0; any && y < area.height; y++)
				numbers[first + y] = APART;
			if (any)
				tiles[count++] = tile;
		}
	pack->stage.blanket_changes =
		pack_array(pack, room, (size_t)count * TILE_PIXELS, sizeof(*room));
	return count;
}

void pack_backdrop(struct pack *pack, struct image image, struct image thaw)
{
	struct view view = pack->stage.view;
	int lines = tiles_across(view), count = lines * view.height, distinct = 0;
	uint32_t *pixels = calloc(count + lines * STRIP_ROWS, LINE_PIXELS * sizeof(*pixels));
	struct blanket_tile *tiles = calloc(count / TILE_SIDE + lines, sizeof(*tiles));
	int32_t *numbers = calloc(count, sizeof(*numbers));
	if (pixels && numbers && tiles) {
		uint32_t snowy = thaw.pixels ? find_tiles(pack, tiles, numbers, thaw, pixels) : 0;
		memset(pixels, 0, (size_t)snowy * TILE_SIDE * TILE_SIDE * sizeof(*pixels));
		cut_into_lines(pixels, lines, image, view);
		distinct = keep_distinct(pixels, count, LINE_PIXELS, numbers);
		pack->stage.backdrop_lines =
			pack_array(pack, pixels, distinct, LINE_PIXELS * sizeof(*pixels));
		for (uint32_t i = 0; i < snowy; i++)
			tiles[i].line = numbers[tiles[i].line];
		pack->stage.blanket_tiles = pack_array(pack, tiles, snowy, sizeof(*tiles));
	}
	if (distinct == 0 || !pack_tiles(pack, numbers, lines, view.height))
		pack->failed = true;
	free(tiles);
	free(pixels);
	free(numbers);
}
