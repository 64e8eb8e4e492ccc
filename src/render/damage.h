/* Damage: a set of a buffer's lines. Each tile has a bit for each of its rows, from the top. */
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "stage/stage.h"

/* A frame is composed a bin at a time: a row of so many tiles. */
enum { BIN_TILES = 16, BIN_WIDTH = BIN_TILES * TILE_SIDE, BIN_ROWS = TILE_SIDE };

struct damage {
	int columns;     /* of whole bins */
	uint16_t *tiles; /* row by row; for free() */
};

_Static_assert(TILE_SIDE == 16, "a tile's rows fill its bits");

/* Pixels in a row of whole lines. */
static inline size_t whole_lines_stride(struct view view)
{
	return (size_t)tiles_across(view) * LINE_PIXELS;
}

static inline int damage_size(struct view view)
{
	return divide_up(view.width, BIN_WIDTH) * divide_up(view.height, BIN_ROWS) * BIN_TILES;
}

/* Empty. `tiles` is NULL when memory has run out. */
static inline struct damage damage_create(struct view view)
{
	return (struct damage){ divide_up(view.width, BIN_WIDTH) * BIN_TILES,
				calloc(damage_size(view), sizeof(uint16_t)) };
}

static inline void damage_clear(struct damage damage, struct view view)
{
	memset(damage.tiles, 0, damage_size(view) * sizeof(uint16_t));
}

static inline void damage_merge(struct damage damage, struct damage more, struct view view)
{
	for (int i = 0, count = damage_size(view); i < count; i++)
		damage.tiles[i] |= more.tiles[i];
}

/* The tile that holds a pixel. */
static inline uint16_t *damage_at(struct damage damage, unsigned x, unsigned y)
{
	return damage.tiles + y / TILE_SIDE * damage.columns + x / TILE_SIDE;
}

/* The whole lines that hold a part of the buffer. */
static inline struct rect lines_around(struct rect rect)
{
	int x = rect.x & -LINE_PIXELS, columns = divide_up(rect.x + rect.width - x, LINE_PIXELS);
	return (struct rect){ x, rect.y, columns * LINE_PIXELS, rect.height };
}

/* A tile's bits for so many rows, from its `first` on. */
static inline uint16_t damage_rows(int first, int rows)
{
	return (uint16_t)(((1U << rows) - 1) << first);
}

/* `rect` must be within the buffer, or have no height. */
static inline void damage_add(struct damage damage, struct rect rect)
{
	for (int top = rect.y, end = rect.y + rect.height, rows; top < end; top += rows) {
		rows = imin(end - top, TILE_SIDE - top % TILE_SIDE);
		uint16_t *tile = damage_at(damage, rect.x, top),
			 *last = damage_at(damage, rect.x + rect.width - 1, top);
		for (uint16_t bits = damage_rows(top % TILE_SIDE, rows); tile <= last; tile++)
			*tile |= bits;
	}
}
