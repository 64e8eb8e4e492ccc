/* Snow that has settled: columns that lie on hard zones, and grains caught in soft ones. */
#pragma once

#include "base/random.h"
#include "sim/rooms.h"

enum {
	BLOCK = 8, /* cells along the side of a block, the unit in which change is published */
	MAX_SLIDES = 8192,
	CREST_COUNT = 64,
};

/* Grains. At all times, landed = lying + falling + melted + spilled + blown. */
struct tally {
	uint64_t landed, lying, falling, melted, spilled, blown;
};

struct place {
	int x, y;
};

/* The snow on one hard cell. */
struct column {
	int x, base; /* the hard cell */
	int grains;
};

struct pile {
	int columns, rows, stride;
	uint8_t *cells; /* as in the stage */
	struct rooms rooms;
	/* Where snow can lie: by block, whether there is a hard cell or room above one; the cells
	 * that hold all of that room; and those that hold all soft ones. */
	bool *obstructed;
	struct rect hard_extent, soft_extent;
	struct tally tally;
	uint64_t age; /* ticks of snowfall */
	float melt_due;

	int slide_count;
	struct place slides[MAX_SLIDES];  /* hard cells whose column may be unstable */
	struct place crests[CREST_COUNT]; /* where snow has lately landed */
	unsigned crest_count;

	/* The grains that are drawn, row by row. They follow the cells a block at a time, as soon
	 * as enough has changed to be seen. */
	uint8_t *shown;
	int block_columns, block_count, sweep;
	uint64_t *solid;  /* by block: a bit for each solid cell, in an eighth of the memory */
	uint8_t *unshown; /* by block: how many grains it is behind */
	int due_count, *due;
	struct rect *changes;        /* by block: where `shown` has changed */
	int changed_count, *changed; /* the blocks that have any */
};

/* The stage must let snow settle, and have its tail. */
struct pile *pile_create(const struct stage *stage);
void pile_destroy(struct pile *pile);

static inline uint8_t *pile_cell(const struct pile *pile, int x, int y)
{
	return pile->cells + x * pile->stride + y;
}

static inline int pile_block(const struct pile *pile, unsigned x, unsigned y)
{
	return (int)(y / BLOCK * pile->block_columns + x / BLOCK);
}

static inline uint64_t pile_bit(unsigned x, unsigned y)
{
	return UINT64_C(1) << (y % BLOCK * BLOCK + x % BLOCK);
}

static inline bool pile_is_solid(const struct pile *pile, int x, int y)
{
	return pile->solid[pile_block(pile, x, y)] & pile_bit(x, y);
}

/* The grains that are snow, and not the mark of a surface. */
static inline int cell_grains(uint8_t cell)
{
	return cell & CELL_HARD ? 0 : cell & CELL_GRAINS;
}

/* The column that holds the cell (x, y), or is at most `reach` free cells beneath it. */
bool pile_find_column(const struct pile *pile, int x, int y, int reach, struct column *column);
/* The highest cell with snow of the column; its hard cell if there is none. */
int column_top(struct column column);
/* The most grains that the column's surface can ever hold. */
int pile_room(const struct pile *pile, struct column column);
/* Adds or removes grains, leaving it to the caller to tally where they came from or went. A column
 * that grows into caught snow takes it in. */
void pile_grow(struct pile *pile, struct column *column, int grains);
void pile_shrink(struct pile *pile, struct column *column, int grains);
void pile_set_caught(struct pile *pile, int x, int y, int grains);
/* Takes up to `most` grains from the cell if they are caught, or from the top of its column.
 * Returns how many it took. */
int pile_take(struct pile *pile, int x, int y, int most);
void pile_clear(struct pile *pile);

enum publishing {
	PUBLISH_DUE, /* what has changed enough to be seen, and a little of the rest */
	PUBLISH_ALL,
};

/* Brings `shown` up to date. */
void pile_publish(struct pile *pile, enum publishing how);
/* Takes some cells whose `shown` has changed. Its width is 0 when there are no more. */
struct rect pile_next_change(struct pile *pile);
