/* Sprites at their places, cut into bands of rows so that a frame is composed in address order. */
#pragma once

#include "render/damage.h"

enum { BAND_ROWS = 16, VEILED = 2 * FULL_GAIN };

/* A sprite's part in one band. It may overhang the buffer's sides by less than SPRITE_ALIGN. */
struct stamp {
	uint32_t pixels; /* bytes from the stage's start */
	uint16_t stride;
	int16_t x;
	uint16_t width;
	uint8_t row, rows; /* within the band */
	uint16_t gain;     /* up to FULL_GAIN, plus VEILED times an effect's `veil` */
	uint16_t band;
};

struct stamps {
	struct view view;
	int bands;
	int count;
	struct stamp *added, *sorted;
	int *starts; /* the stamps of band b are sorted[starts[b]] up to sorted[starts[b + 1]] */
};

/* `capacity` must be at least the sum of stamps_needed() over all that is added at one time. */
bool stamps_init(struct stamps *stamps, struct view view, size_t capacity);
void stamps_finish(struct stamps *stamps);
void stamps_clear(struct stamps *stamps);
/* Keeps the order in which they were added. */
void stamps_sort(struct stamps *stamps);

static inline int stamps_needed(int height)
{
	return height / BAND_ROWS + 2;
}

/* Adds a sprite drawn at a pixel. Returns what it covers of the buffer. */
static inline struct rect stamps_add(struct stamps *stamps, struct sprite sprite, int x, int y,
				     int gain)
{
	struct rect whole = { x + sprite.x, y + sprite.y, sprite.width, sprite.height };
	struct rect seen = rect_intersect(
		whole, (struct rect){ 0, 0, stamps->view.width, stamps->view.height });
	int stride = sprite_stride(sprite.width), skipped = (seen.x - whole.x) & -SPRITE_ALIGN;
	for (int top = seen.y, end = seen.y + seen.height; top < end;) {
		unsigned band = (unsigned)top / BAND_ROWS, row = (unsigned)top % BAND_ROWS;
		int rows = imin(end - top, BAND_ROWS - (int)row);
		stamps->added[stamps->count++] = (struct stamp){
			.pixels = sprite.pixels + ((top - whole.y) * stride + skipped) * 4,
			.stride = stride,
			.x = whole.x + skipped,
			.width = seen.x + seen.width - whole.x - skipped,
			.row = row,
			.rows = rows,
			.gain = gain,
			.band = band,
		};
		stamps->starts[band + 2]++;
		top += rows;
	}
	return seen;
}
