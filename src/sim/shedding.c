#include "sim/shedding.h"

#include "sim/settle.h"

enum {
	REST_TICKS = 35 * TICKS_PER_SECOND,
	LOOK_TICKS = 12 * TICKS_PER_SECOND, /* on average, between looks at one place */
	LADEN_GRAINS = 16,                  /* at least, on a column */
	LADEN_BRANCH = 150,                 /* caught within BRANCH_REACH of a place */
	LUMP_GRAINS = 26,                   /* at most */
	/* In cells. */
	THICKEST = 130,
	LEDGE_REACH = 26,
	BRANCH_REACH = 7,
};

static bool is_laden_ledge(const struct pile *pile, struct column column)
{
	int end = imin(column.base + THICKEST, pile->rows), y = column.base;
	while (y < end && *pile_cell(pile, column.x, y) & CELL_HARD)
		y++;
	return y < end && column.grains >= imax(LADEN_GRAINS, settle_room(pile, column) * 3 / 4);
}

static struct rect on_grid(const struct pile *pile, struct rect cells)
{
	return rect_intersect(cells, (struct rect){ 0, 0, pile->columns, pile->rows });
}

static int caught_at(const struct pile *pile, int x, int y)
{
	uint8_t cell = *pile_cell(pile, x, y);
	return cell & CELL_SOLID ? 0 : cell_grains(cell);
}

static bool is_laden(const struct pile *pile, struct place place)
{
	struct column column;
	if (*pile_cell(pile, place.x, place.y) & CELL_LYING)
		return pile_find_column(pile, place.x, place.y, 0, &column) &&
		       is_laden_ledge(pile, column);
	struct rect near =
		on_grid(pile, rect_grow((struct rect){ place.x, place.y, 1, 1 }, BRANCH_REACH));
	int grains = 0;
	for (int x = near.x; x < near.x + near.width; x++)
		for (int y = near.y; y < near.y + near.height; y++)
			grains += caught_at(pile, x, y);
	return grains >= LADEN_BRANCH;
}

/* It falls in front of what it lay on, in a veil of powder. */
static void let_go(struct world *world, struct place place, int grains)
{
	struct rng *rng = &world->rngs[STREAM_SHEDDING];
	while (grains > 0) {
		int lump = imin(grains, 1 + rng_below(rng, LUMP_GRAINS));
		grains -= lump;
		struct point at = { place.x + 0.5F, place.y + rng_range(rng, 0, 3) };
		struct point speed = rng_point(rng, (struct point){ -0.25F, -0.1F },
					       (struct point){ 0.25F, 0.7F });
		debris_sweep(world->debris, at, speed, lump);
		debris_blow(world->debris, at, (struct point){ 3 * speed.x, 3 * speed.y + 0.5F },
			    0);
	}
}

/* Each of these clears one column of cells, and returns whether the slide goes on. */
static bool shed_ledge(struct world *world, struct place *edge, int step)
{
	struct column column;
	if (!pile_find_column(world->pile, edge->x, edge->y, 3 * STEP_DOWN, &column) ||
	    column.grains == 0)
		return false;
	/* A thin crust stays, and more towards the ends. */
	float share = 0.85F * smoothstep(LEDGE_REACH, LEDGE_REACH - 8, (float)step);
	int grains = (int)(column.grains * share);
	edge->y = imax(imin(column_top(column), column.base - STEP_DOWN), 0);
	pile_shrink(world->pile, &column, grains);
	let_go(world, (struct place){ edge->x, column_top(column) - 2 }, grains);
	return step < LEDGE_REACH;
}

static bool shed_branch(struct world *world, struct place edge, int step)
{
	int reach = BRANCH_REACH + 3 - step * step / 40, grains = 0;
	struct rect cells =
		on_grid(world->pile, (struct rect){ edge.x, edge.y - reach, 1, 2 * reach });
	for (int y = cells.y; y < cells.y + cells.height; y++)
		if (caught_at(world->pile, edge.x, y))
			grains += pile_take(world->pile, edge.x, y, CELL_FULL);
	let_go(world, edge, grains);
	return reach > 1;
}

static void begin(struct shedding *shedding, struct world *world)
{
	struct rng *rng = &world->rngs[STREAM_SHEDDING];
	const struct pile *pile = world->pile;
	if (rng_below(rng, LOOK_TICKS) || pile->crest_count < CREST_COUNT)
		return;
	struct place place = pile->crests[rng_below(rng, CREST_COUNT)];
	if (is_laden(pile, place))
		*shedding = (struct shedding){
			.step = 1,
			.from_branch = !(*pile_cell(pile, place.x, place.y) & CELL_LYING),
			.edges = { place, { place.x + 1, place.y } },
		};
}

void shedding_tick(struct shedding *shedding, struct world *world)
{
	if (shedding->step <= 0) {
		if (shedding->step < 0)
			shedding->step++;
		else
			begin(shedding, world);
		return;
	}
	bool goes_on = false;
	for (int side = 0; side < 2; side++) {
		struct place *edge = &shedding->edges[side];
		bool more = edge->x >= 0 && edge->x < world->pile->columns &&
			    (shedding->from_branch ? shed_branch(world, *edge, shedding->step)
						   : shed_ledge(world, edge, shedding->step));
		edge->x = more ? edge->x + 2 * side - 1 : -1;
		goes_on |= more;
	}
	shedding->step = goes_on ? shedding->step + 1 : -REST_TICKS;
}
