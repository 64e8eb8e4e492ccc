#include "sim/carry.h"

#include "sim/settle.h"

enum { TOLERANCE = 2 /* cells that a surface may have sunk */, LEAST_LUMP = 12 };

/* new = offset + old * scale, in cells */
struct mapping {
	struct point offset, scale;
};

/* On a grid of the same shape snow keeps its place on the screen; else its place in the scene. */
static struct mapping map_grids(const struct stage *from, const struct stage *to)
{
	if (from->columns == to->columns && from->rows == to->rows)
		return (struct mapping){ { 0, 0 }, { 1, 1 } };
	if (from->has_canvas != to->has_canvas)
		return (struct mapping){ { 0, 0 },
					 { (float)to->columns / from->columns,
					   (float)to->rows / from->rows } };
	struct point zoom = { to->scene_scale.x / from->scene_scale.x,
			      to->scene_scale.y / from->scene_scale.y };
	return (struct mapping){
		{ (to->scene_origin.x - from->scene_origin.x * zoom.x) / to->cell,
		  (to->scene_origin.y - from->scene_origin.y * zoom.y) / to->cell },
		{ zoom.x * from->cell / to->cell, zoom.y * from->cell / to->cell },
	};
}

struct carrier {
	struct world *world;
	int lump;  /* grains, so that all the snow could fall at once */
	int loose; /* grains gathered towards the next lump */
};

static void let_fall(struct carrier *carrier, int x, int y, int grains)
{
	struct world *world = carrier->world;
	if (y < 0 || y >= world->pile->rows || *pile_cell(world->pile, x, y) & CELL_HARD) {
		world->pile->tally.melted += grains;
		return;
	}
	carrier->loose += grains;
	if (carrier->loose < carrier->lump)
		return;
	struct point speed = rng_point(&world->rngs[STREAM_CARRY], (struct point){ -0.2F, 0 },
				       (struct point){ 0.2F, 0.5F });
	debris_drop(world->debris, (struct point){ x + 0.5F, y + 0.5F }, speed, carrier->loose);
	carrier->loose = 0;
}

static void carry_column(struct carrier *carrier, struct column column)
{
	struct pile *pile = carrier->world->pile;
	int top = column_top(column), from = iclamp(top, 0, pile->rows - 1);
	struct column seat;
	pile->tally.landed += column.grains;
	if (column.base > 0 && top < pile->rows &&
	    pile_find_column(pile, column.x, from, column.base - from + TOLERANCE - 1, &seat)) {
		int above =
			column.grains - imax(column.base - seat.base - TOLERANCE, 0) * CELL_FULL;
		int kept = iclamp(imin(above, pile_room(pile, seat) + 1 - seat.grains), 0, above);
		pile->tally.melted += column.grains - imax(kept, 0);
		pile_grow(pile, &seat, kept);
		return;
	}
	for (int y = column.base - 1; column.grains > 0; y--, column.grains -= CELL_FULL)
		let_fall(carrier, column.x, y, imin(column.grains, CELL_FULL));
}

static void carry_caught(struct carrier *carrier, int x, int y, int grains)
{
	struct pile *pile = carrier->world->pile;
	pile->tally.landed += grains;
	if (*pile_cell(pile, x, y) == CELL_SOFT)
		pile_set_caught(pile, x, y, grains);
	else
		let_fall(carrier, x, y, grains);
}

static void carry_strip(struct carrier *carrier, const struct pile *old, int old_x, int x,
			struct mapping map)
{
	struct pile *pile = carrier->world->pile;
	const uint8_t *cells = pile_cell(old, old_x, 0);
	struct column column;
	for (int y = 0; y < old->rows; y++) {
		if (!cell_grains(cells[y]))
			continue;
		if (cells[y] & CELL_LYING && pile_find_column(old, old_x, y, 0, &column)) {
			y = column.base;
			int base = (int)lroundf(map.offset.y + y * map.scale.y);
			carry_column(carrier,
				     (struct column){ x, y == old->rows ? pile->rows : base,
						      column.grains });
			continue;
		}
		int end = imin((int)lroundf(map.offset.y + (y + 1) * map.scale.y), pile->rows);
		for (int row = imax((int)lroundf(map.offset.y + y * map.scale.y), 0); row < end;
		     row++)
			carry_caught(carrier, x, row, cell_grains(cells[y]));
	}
}

void carry_snow(struct world *world, const struct world *old)
{
	struct pile *pile = world->pile;
	struct mapping map = map_grids(old->stage, world->stage);
	struct carrier carrier = {
		.world = world,
		.lump = iclamp((int)(old->pile->tally.lying / (MAX_DEBRIS / 2)), LEAST_LUMP, 4096),
	};
	for (int x = 0; x < pile->columns; x++) {
		float old_x = (x + 0.5F - map.offset.x) / map.scale.x;
		carry_strip(&carrier, old->pile, (int)fclamp(old_x, 0, old->pile->columns - 1), x,
			    map);
	}
	pile->tally.blown += carrier.loose;

	carrier.lump = 1;
	carrier.loose = 0;
	for (int i = 0; i < old->debris->count; i++) {
		struct speck speck = old->debris->specks[i];
		float x = fclamp(map.offset.x + speck.at.x * map.scale.x, 0, pile->columns - 1);
		pile->tally.landed += speck.grains;
		let_fall(&carrier, (int)x, (int)(map.offset.y + speck.at.y * map.scale.y),
			 speck.grains);
	}
	pile->age = old->pile->age;
}
