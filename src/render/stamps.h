/* Sprites at their places, cut up and sorted by the bins in which a frame is composed. */
#pragma once

#include "render/damage.h"

enum { VEILED = 2 * FULL_GAIN };
/* So many may be read beyond the last that is sorted. They are old ones, or zeroed. */
enum { STAMPS_AHEAD = 6 };

/* A sprite's part in one bin. It may overhang the bin's sides by less than SPRITE_ALIGN. */
struct stamp {
	uint32_t pixels; /* bytes from the stage's start */
	uint16_t stride;
	int16_t x; /* this and `row` are within the bin */
	uint16_t width;
	uint8_t row, rows;
	uint16_t gain; /* up to FULL_GAIN, plus VEILED times an effect's `veil` */
	uint16_t bin;
};

struct stamps {
	struct view view;
	int bins_across, bins;
	int count;
	struct stamp *added, *sorted;
	int *starts; /* in `sorted`, of each bin and of one more */
};

struct stamp_run {
	const struct stamp *first, *end;
};

/* `capacity` must be at least the sum of stamps_needed() over all that is added at one time. */
bool stamps_init(struct stamps *stamps, struct view view, size_t capacity);
void stamps_finish(struct stamps *stamps);
void stamps_clear(struct stamps *stamps);
/* Adds a sprite drawn at a pixel. Returns what it covers of the buffer. */
struct rect stamps_add(struct stamps *stamps, struct sprite sprite, int x, int y, int gain);
/* Keeps the order in which they were added. */
void stamps_sort(struct stamps *stamps);
/* The most that any one of some sprites needs. */
size_t stamps_needed(struct view view, const struct sprite *sprites, size_t count);

/* The number of the bin that holds a pixel. */
static inline int stamps_bin(const struct stamps *stamps, unsigned x, unsigned y)
{
	return (int)(y / BIN_ROWS * stamps->bins_across + x / BIN_WIDTH);
}

/* Until they are sorted: how many have been added to each bin. */
static inline int *stamps_counts(const struct stamps *stamps)
{
	return stamps->starts + 2;
}

static inline struct stamp_run stamps_in(const struct stamps *stamps, int bin)
{
	return (struct stamp_run){ stamps->sorted + stamps->starts[bin],
				   stamps->sorted + stamps->starts[bin + 1] };
}

static inline bool has_stamps(struct stamp_run run)
{
	return run.first < run.end;
}
