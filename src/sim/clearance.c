#include "sim/clearance.h"

#include <stdlib.h>
#include <string.h>

static void mark_zones(struct clearance *clearance, const struct pile *pile)
{
	for (int x = 0; x < pile->columns; x++) {
		uint8_t *blocks = &clearance->blocks[x / BLOCK * clearance->rows];
		const uint8_t *cells = pile_cell(pile, x, 0);
		for (int y = 0; y < pile->stride; y++) {
			if (cells[y] & CELL_SOFT && y < clearance->soft_top)
				clearance->soft_top = y;
			if (!(cells[y] & CELL_HARD))
				continue;
			int top = y - pile->room[x * pile->stride + y] / CELL_FULL - 1;
			for (int block = imax(top, 0) / BLOCK; block <= y / BLOCK; block++)
				blocks[block] = 0;
		}
	}
}

/* Counts blocks to the nearest marked one, through the neighbours that `way` has passed. */
static void spread(struct clearance *clearance, int way)
{
	const struct place passed[] = { { -way, -1 }, { -way, 0 }, { -way, 1 }, { 0, -way } };
	int count = clearance->columns * clearance->rows;
	for (int n = 0; n < count; n++) {
		int at = way > 0 ? n : count - 1 - n;
		uint8_t *own = &clearance->blocks[at];
		for (size_t i = 0; i < LENGTH(passed); i++) {
			int x = at / clearance->rows + passed[i].x,
			    y = at % clearance->rows + passed[i].y;
			if (x < 0 || x >= clearance->columns || y < 0 || y >= clearance->rows)
				continue;
			*own = imin(*own, clearance->blocks[x * clearance->rows + y] + 1);
		}
	}
}

struct clearance *clearance_create(const struct pile *pile)
{
	struct clearance *clearance = malloc(sizeof(*clearance) + pile->block_count);
	if (!clearance)
		return NULL;
	*clearance = (struct clearance){ pile->rows, pile->block_columns,
					 pile->block_count / pile->block_columns };
	memset(clearance->blocks, UINT8_MAX, pile->block_count);
	mark_zones(clearance, pile);
	spread(clearance, 1);
	spread(clearance, -1);
	for (int i = 0; i < pile->block_count; i++)
		clearance->blocks[i] = iclamp((clearance->blocks[i] - 1) * BLOCK, 0, UINT8_MAX);
	return clearance;
}
