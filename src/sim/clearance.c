#include "sim/clearance.h"

#include <stdlib.h>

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
	*clearance =
		(struct clearance){ pile->soft_extent.width ? pile->soft_extent.y : pile->rows,
				    pile->block_columns, pile->block_count / pile->block_columns };
	for (int x = 0; x < clearance->columns; x++)
		for (int y = 0; y < clearance->rows; y++)
			clearance->blocks[x * clearance->rows + y] =
				pile->obstructed[y * clearance->columns + x] ? 0 : UINT8_MAX;
	spread(clearance, 1);
	spread(clearance, -1);
	for (int i = 0; i < pile->block_count; i++)
		clearance->blocks[i] = iclamp((clearance->blocks[i] - 1) * BLOCK, 0, UINT8_MAX);
	return clearance;
}
