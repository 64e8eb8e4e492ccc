/* Stores the backdrop with each distinct line once; see struct backdrop_row. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "stage/pack.h"

static uint32_t hash_words(const uint32_t *words, int count)
{
	uint64_t sum = 0;
	for (int i = 0; i < count; i++)
		sum = sum * UINT64_C(0x100000001b3) + words[i];
	return hash64(sum);
}

/* Moves the distinct ones of `count` records to the front, and notes where each record is now.
 * Returns how many there are, or 0 when memory has run out. */
static int keep_distinct(uint32_t *records, int count, int words, int32_t *places)
{
	size_t slot_count = 2, bytes = words * sizeof(*records);
	while (slot_count < 2 * (size_t)count)
		slot_count *= 2;
	int32_t *slots = calloc(slot_count, sizeof(*slots)); /* a place plus 1 */
	int kept = 0;
	for (int i = 0; slots && i < count; i++) {
		const uint32_t *record = records + (size_t)i * words;
		if (i > 0 && !memcmp(record, records + (size_t)places[i - 1] * words, bytes)) {
			places[i] = places[i - 1];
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
		places[i] = slots[slot] - 1;
	}
	free(slots);
	return kept;
}

static bool pack_rows(struct pack *pack, int32_t *numbers, int lines, int height)
{
	struct backdrop_row *rows = calloc(height, sizeof(*rows));
	int32_t *places = calloc(height, sizeof(*places));
	int distinct = 0;
	if (rows && places) {
		for (int y = 0; y < height; y++) {
			rows[y].first = numbers[y * lines];
			for (int x = 0; x < lines; x++)
				numbers[y * lines + x] -= rows[y].first;
		}
		distinct = keep_distinct((uint32_t *)numbers, height, lines, places);
		size_t each = lines * sizeof(*numbers);
		struct span patterns = pack_array(pack, numbers, distinct, each);
		for (int y = 0; y < height; y++)
			rows[y].pattern = patterns.at + places[y] * each;
		pack->stage.backdrop_rows = pack_array(pack, rows, height, sizeof(*rows));
	}
	free(rows);
	free(places);
	return distinct > 0;
}

void pack_backdrop(struct pack *pack, struct image image)
{
	struct view view = pack->stage.view;
	int lines = divide_up(view.width, LINE_PIXELS), count = lines * view.height, distinct = 0;
	uint32_t *pixels = calloc(count, LINE_PIXELS * sizeof(*pixels));
	int32_t *numbers = calloc(count, sizeof(*numbers));
	if (pixels && numbers) {
		rotate_pixels(pixels, lines * LINE_PIXELS, image.pixels, image.area.width,
			      image.area.width, image.area.height, view.rotation);
		distinct = keep_distinct(pixels, count, LINE_PIXELS, numbers);
		pack->stage.backdrop_lines =
			pack_array(pack, pixels, distinct, LINE_PIXELS * sizeof(*pixels));
	}
	if (distinct == 0 || !pack_rows(pack, numbers, lines, view.height))
		pack->failed = true;
	free(pixels);
	free(numbers);
}
