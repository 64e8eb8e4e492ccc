#include "sim/pile.h"

#include <stdlib.h>
#include <string.h>

enum {
	VISIBLE_GRAINS = 20, /* in a block: they move its outline by about half a pixel */
	SWEEP_BLOCKS = 6,    /* looked at in each tick, for changes smaller than that */
};

static void note_hard_cell(struct pile *pile, int x, int y)
{
	int top = imax(y - rooms_at(&pile->rooms, x * pile->stride + y) / CELL_FULL - 1, 0);
	pile->solid[pile_block(pile, x, y)] |= pile_bit(x, y);
	for (int row = top - top % BLOCK; row <= y; row += BLOCK)
		pile->obstructed[pile_block(pile, x, row)] = true;
	if (y > 0 && !(*pile_cell(pile, x, y - 1) & CELL_HARD))
		pile->hard_extent =
			rect_union(pile->hard_extent, (struct rect){ x, top, 1, y + 1 - top });
}

static void survey_zones(struct pile *pile)
{
	for (int x = 0; x < pile->columns; x++) {
		const uint8_t *cells = pile_cell(pile, x, 0);
		int first_soft = pile->stride, last_soft = -1;
		for (int y = 0; y < pile->stride; y++) {
			if (cells[y] & CELL_HARD) {
				note_hard_cell(pile, x, y);
			} else if (cells[y] & CELL_SOFT) {
				first_soft = imin(first_soft, y);
				last_soft = y;
			}
		}
		pile->soft_extent =
			rect_union(pile->soft_extent, (struct rect){ x, first_soft, last_soft >= 0,
								     last_soft + 1 - first_soft });
	}
}

struct pile *pile_create(const struct stage *stage)
{
	struct pile *pile = calloc(1, sizeof(*pile));
	if (!pile)
		return NULL;
	pile->columns = stage->columns;
	pile->rows = stage->rows;
	pile->stride = stage->rows + 1;
	pile->block_columns = divide_up(pile->columns, BLOCK);
	pile->block_count = pile->block_columns * divide_up(pile->stride, BLOCK);
	pile->cells = malloc(stage->cells.count);
	pile->shown = calloc(stage->cells.count, 1);
	pile->obstructed = calloc(pile->block_count, sizeof(*pile->obstructed));
	pile->solid = calloc(pile->block_count, sizeof(*pile->solid));
	pile->unshown = calloc(pile->block_count, 1);
	pile->due = calloc(pile->block_count, sizeof(*pile->due));
	pile->changed = calloc(pile->block_count, sizeof(*pile->changed));
	pile->changes = calloc(pile->block_count, sizeof(*pile->changes));
	if (!pile->cells || !pile->shown || !pile->obstructed || !pile->solid || !pile->unshown ||
	    !pile->due || !pile->changed || !pile->changes || !rooms_init(&pile->rooms, stage)) {
		pile_destroy(pile);
		return NULL;
	}
	memcpy(pile->cells, stage_at(stage, stage->cells.at), stage->cells.count);
	survey_zones(pile);
	return pile;
}

void pile_destroy(struct pile *pile)
{
	if (!pile)
		return;
	rooms_finish(&pile->rooms);
	free(pile->cells);
	free(pile->shown);
	free(pile->obstructed);
	free(pile->solid);
	free(pile->unshown);
	free(pile->due);
	free(pile->changed);
	free(pile->changes);
	free(pile);
}

static void note_change(struct pile *pile, int x, int y, int grains)
{
	int block = pile_block(pile, x, y);
	int before = pile->unshown[block];
	pile->unshown[block] = imin(before + grains, VISIBLE_GRAINS);
	if (before < VISIBLE_GRAINS && before + grains >= VISIBLE_GRAINS)
		pile->due[pile->due_count++] = block;
}

static void set_grains(struct pile *pile, int x, int y, int grains, uint8_t lying)
{
	uint8_t *cell = pile_cell(pile, x, y);
	int change = grains - (*cell & CELL_GRAINS);
	*cell = (*cell & CELL_SOFT) | grains | (grains ? lying : 0);
	pile->tally.lying += change;
	uint64_t *solid = &pile->solid[pile_block(pile, x, y)];
	*solid = *cell & CELL_SOLID ? *solid | pile_bit(x, y) : *solid & ~pile_bit(x, y);
	note_change(pile, x, y, abs(change));
	if (cell[1] & CELL_HARD)
		note_change(pile, x, y + 1, abs(change));
}

bool pile_find_column(const struct pile *pile, int x, int y, int reach, struct column *column)
{
	const uint8_t *cells = pile_cell(pile, x, 0);
	if (cells[y] & CELL_HARD)
		return false;
	int top = y, lowest = imin(y + reach + 1, pile->rows);
	while (top < lowest && !(cells[top] & CELL_SOLID))
		top++;
	if (!(cells[top] & CELL_SOLID))
		return false;
	while (top > 0 && cells[top - 1] & CELL_LYING)
		top--;
	int base = top;
	while (cells[base] & CELL_LYING)
		base++;
	int grains = base > top ? (base - top - 1) * CELL_FULL + (cells[top] & CELL_GRAINS) : 0;
	*column = (struct column){ x, base, grains };
	return true;
}

int column_top(struct column column)
{
	return column.base - divide_up(column.grains, CELL_FULL);
}

int pile_room(const struct pile *pile, struct column column)
{
	int at = column.x * pile->stride + column.base;
	return imax(rooms_at(&pile->rooms, at) - (pile->cells[at] & CELL_GRAINS), 0);
}

void pile_grow(struct pile *pile, struct column *column, int grains)
{
	while (grains > 0) {
		int y = column->base - 1 - column->grains / CELL_FULL;
		if (y < 0 || *pile_cell(pile, column->x, y) & CELL_HARD) {
			pile->tally.melted += grains;
			return;
		}
		int held = *pile_cell(pile, column->x, y) & CELL_GRAINS;
		int added = imin(grains, CELL_FULL - held);
		set_grains(pile, column->x, y, held + added, CELL_LYING);
		column->grains = (column->base - 1 - y) * CELL_FULL + held + added;
		grains -= added;
	}
}

void pile_shrink(struct pile *pile, struct column *column, int grains)
{
	while (grains > 0) {
		int held = (column->grains - 1) % CELL_FULL + 1, taken = imin(held, grains);
		set_grains(pile, column->x, column_top(*column), held - taken, CELL_LYING);
		column->grains -= taken;
		grains -= taken;
	}
}

void pile_set_caught(struct pile *pile, int x, int y, int grains)
{
	set_grains(pile, x, y, grains, 0);
}

int pile_take(struct pile *pile, int x, int y, int most)
{
	uint8_t cell = *pile_cell(pile, x, y);
	struct column column;
	int taken = imin(most, cell_grains(cell));
	if (cell & CELL_LYING && pile_find_column(pile, x, y, 0, &column)) {
		taken = imin(most, column.grains);
		pile_shrink(pile, &column, taken);
	} else if (taken > 0) {
		pile_set_caught(pile, x, y, cell_grains(cell) - taken);
	}
	return taken;
}

void pile_clear(struct pile *pile)
{
	pile->tally.melted += pile->tally.lying;
	for (int x = 0; x < pile->columns; x++)
		for (int y = 0; y < pile->rows; y++)
			if (cell_grains(*pile_cell(pile, x, y)))
				set_grains(pile, x, y, 0, 0);
	pile_publish(pile, PUBLISH_ALL);
}

/* Snow that lies on a hard cell also fills the part of it that is above the true surface. */
static uint8_t grains_to_show(const uint8_t *cell, int y)
{
	if (!(*cell & CELL_HARD))
		return *cell & CELL_GRAINS;
	return y > 0 && cell[-1] & CELL_LYING ? imin(*cell & CELL_GRAINS, cell[-1] & CELL_GRAINS)
					      : 0;
}

static void publish_block(struct pile *pile, int block)
{
	int left = block % pile->block_columns * BLOCK, top = block / pile->block_columns * BLOCK;
	int right = imin(left + BLOCK, pile->columns), bottom = imin(top + BLOCK, pile->stride);
	struct rect *changed = &pile->changes[block];
	bool listed = changed->width > 0;
	for (int x = left; x < right; x++)
		for (int y = top; y < bottom; y++) {
			uint8_t grains = grains_to_show(pile_cell(pile, x, y), y);
			if (pile->shown[y * pile->columns + x] != grains)
				*changed = rect_union(*changed, (struct rect){ x, y, 1, 1 });
			pile->shown[y * pile->columns + x] = grains;
		}
	pile->unshown[block] = 0;
	if (!listed && changed->width > 0)
		pile->changed[pile->changed_count++] = block;
}

struct rect pile_next_change(struct pile *pile)
{
	struct rect cells = { 0 };
	if (pile->changed_count > 0) {
		int block = pile->changed[--pile->changed_count];
		cells = pile->changes[block];
		pile->changes[block] = (struct rect){ 0 };
	}
	return cells;
}

void pile_publish(struct pile *pile, enum publishing how)
{
	int sweeps = how == PUBLISH_ALL ? pile->block_count : SWEEP_BLOCKS;
	while (pile->due_count > 0)
		publish_block(pile, pile->due[--pile->due_count]);
	for (int i = 0; i < sweeps; i++) {
		pile->sweep = pile->sweep + 1 < pile->block_count ? pile->sweep + 1 : 0;
		if (pile->unshown[pile->sweep])
			publish_block(pile, pile->sweep);
	}
}
