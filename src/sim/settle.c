/*
 * The stage gives each surface its room: the outline of a finished cap, rounded at the edges and
 * thinner on slopes. Snow evens out in proportion to that room, so a cap has its shape from the
 * start and grows into it. A column that is fuller than the next slides towards it, the more
 * likely the greater the difference; at an edge it spills, the more likely the fuller it is. What
 * finds no room melts. The room in use swells and shrinks in slow waves, so drifts keep moving.
 *
 * Only columns that snow has just reached or left are looked at.
 */
#include "sim/settle.h"

#include <stdlib.h>

enum {
	STEEP = 9, /* grains between neighbours from which a slide goes on by itself */
	PERCH_STEPS = 7,
	DRIFT_TICKS = 20 * 60 * TICKS_PER_SECOND,
	DRIFT_CELLS = 90,
};

static int cell_of(float coordinate)
{
	/* All that is before the grid counts as one cell. */
	return coordinate < 0 ? -1 : (int)coordinate;
}

/* Most steps are. */
static bool is_in_the_open(const struct pile *pile, int x, int y, int across, int down)
{
	if (abs(across) > BLOCK || abs(down) > BLOCK || y < 0 || y + down < 0)
		return false;
	const uint64_t *solid = pile->solid;
	return !(solid[pile_block(pile, x, y)] | solid[pile_block(pile, x + across, y)] |
		 solid[pile_block(pile, x, y + down)] |
		 solid[pile_block(pile, x + across, y + down)]);
}

bool settle_trace(const struct pile *pile, struct point from, struct point to, struct place *rest)
{
	int x = iclamp(cell_of(from.x), 0, pile->columns - 1),
	    y = imin(cell_of(from.y), pile->rows);
	int across = iclamp(cell_of(to.x), 0, pile->columns - 1) - x;
	int down = imin(cell_of(to.y), pile->rows) - y;
	if (is_in_the_open(pile, x, y, across, down))
		return false;
	int step_x = across < 0 ? -1 : 1, step_y = down < 0 ? -1 : 1;
	across = abs(across);
	down = abs(down);
	/* Never diagonally, or it would slip between two cells that touch at a corner. */
	int error = across - down;
	for (int left = across + down; left > 0; left--) {
		*rest = (struct place){ x, y };
		bool sideways = error > 0;
		x += sideways ? step_x : 0;
		y += sideways ? 0 : step_y;
		error += sideways ? -2 * down : 2 * across;
		if (y >= 0 && pile_is_solid(pile, x, y))
			return true;
	}
	return false;
}

static void queue(struct pile *pile, struct column column)
{
	uint8_t *base = pile_cell(pile, column.x, column.base);
	if (*base & CELL_QUEUED || pile->slide_count == MAX_SLIDES)
		return;
	*base |= CELL_QUEUED;
	pile->slides[pile->slide_count++] = (struct place){ column.x, column.base };
}

void settle_disturb(struct pile *pile, int x, int y)
{
	struct column column;
	for (int beside = imax(x - 1, 0); beside <= imin(x + 1, pile->columns - 1); beside++)
		if (pile_find_column(pile, beside, y, STEP_DOWN, &column) && column.grains > 0)
			queue(pile, column);
}

int settle_room(const struct pile *pile, struct column column)
{
	uint64_t along = pile->age + (uint64_t)column.x * (DRIFT_TICKS / DRIFT_CELLS);
	float share = lerp(0.8F, 1, noise_in_time(1, along, 0, DRIFT_TICKS));
	int gap = *pile_cell(pile, column.x, column.base) & CELL_GRAINS;
	return imax((int)((pile_room(pile, column) + gap) * share) - gap, 0);
}

/* By how many grains `own` is fuller than `other`, room for room. */
static int excess_over(const struct pile *pile, struct column own, struct column other)
{
	int at = own.x * pile->stride + own.base, other_at = other.x * pile->stride + other.base;
	int depth = own.grains + imin(pile->cells[at] & CELL_GRAINS, own.grains);
	int other_depth = other.grains + imin(pile->cells[other_at] & CELL_GRAINS, other.grains);
	int room = rooms_at(&pile->rooms, at), other_room = rooms_at(&pile->rooms, other_at);
	return (depth * other_room - other_depth * room) / imax(imax(room, other_room), 1);
}

static void note_crest(struct pile *pile, int x, int y)
{
	pile->crests[pile->crest_count++ % CREST_COUNT] = (struct place){ x, y };
}

void settle_land(struct world *world, struct place place, int grains)
{
	struct pile *pile = world->pile;
	struct rng *rng = &world->rngs[STREAM_SLIDES];
	if (place.y < 0 || *pile_cell(pile, place.x, place.y) & CELL_HARD) {
		pile->tally.melted += grains;
		return;
	}
	int x = iclamp(place.x + rng_below(rng, 3) - 1, 0, pile->columns - 1);
	struct column column;
	if (!pile_find_column(pile, x, place.y, STEP_DOWN, &column) &&
	    !pile_find_column(pile, place.x, place.y, STEP_DOWN, &column)) {
		debris_drop(world->debris, (struct point){ place.x + 0.5F, place.y + 0.5F },
			    (struct point){ rng_range(rng, -0.6F, 0.6F), 0.6F }, grains);
		return;
	}
	/* A little may be heaped above the room, to slide or melt in the next tick. */
	int kept = iclamp(pile_room(pile, column) + 1 - column.grains, 0, grains);
	pile->tally.melted += grains - kept;
	pile_grow(pile, &column, kept);
	queue(pile, column);
	note_crest(pile, column.x, imin(column_top(column), column.base - 1));
}

static void spill(struct world *world, struct column *column, int side)
{
	struct rng *rng = &world->rngs[STREAM_SLIDES];
	struct point from = { column->x + side + 0.5F, column_top(*column) + 0.5F };
	int grains = imin(column->grains, 1 + rng_below(rng, 3));
	pile_shrink(world->pile, column, grains);
	debris_drop(world->debris, from, (struct point){ side * rng_range(rng, 0.05F, 0.25F), 0 },
		    grains);
}

static void slide(struct world *world, struct column *column, int side, int room)
{
	struct pile *pile = world->pile;
	int x = column->x + side, top = column_top(*column);
	if (column->grains == 0 || x < 0 || x >= pile->columns ||
	    *pile_cell(pile, x, top) & CELL_HARD)
		return;
	struct column next;
	if (!pile_find_column(pile, x, top, column->base - top + STEP_DOWN, &next)) {
		float fullness = (float)column->grains / (float)(room + 1);
		if (rng_range(&world->rngs[STREAM_SLIDES], 0.5F, 1) < fullness * fullness)
			spill(world, column, side);
		return;
	}
	int excess = excess_over(pile, *column, next);
	if (excess < 2 + rng_below(&world->rngs[STREAM_SLIDES], 2))
		return;
	int moved =
		imin(imin(1 + excess / STEEP, column->grains), pile_room(pile, next) - next.grains);
	if (moved <= 0)
		return;
	pile_shrink(pile, column, moved);
	pile_grow(pile, &next, moved);
	queue(pile, next);
	if (excess >= STEEP)
		settle_disturb(pile, column->x, imin(top, column->base - 1));
}

static void slide_queued(struct world *world)
{
	struct pile *pile = world->pile;
	int count = pile->slide_count;
	for (int i = 0; i < count; i++) {
		struct place base = pile->slides[i];
		struct column column;
		*pile_cell(pile, base.x, base.y) &= ~CELL_QUEUED;
		if (!pile_find_column(pile, base.x, base.y - 1, 0, &column))
			continue;
		int side = rng_below(&world->rngs[STREAM_SLIDES], 2) * 2 - 1,
		    room = settle_room(pile, column);
		slide(world, &column, side, room);
		slide(world, &column, -side, room);
		int over = iclamp(column.grains - room, 0, CELL_FULL);
		pile_shrink(pile, &column, over);
		pile->tally.melted += over;
	}
	pile->slide_count -= count;
	for (int i = 0; i < pile->slide_count; i++)
		pile->slides[i] = pile->slides[count + i];
}

static int perch_room(const struct pile *pile, int at)
{
	return imin(((rooms_at(&pile->rooms, at) & 255) - PERCH_BARE) / PERCH_PER_GRAIN, CELL_FULL);
}

/* How much a soft cell wants more snow; 0 if it is no place for any. Snow clings to snow, so that
 * a clump grows from a point and does not fade in. */
static int appetite(const struct pile *pile, int at)
{
	uint8_t cell = pile->cells[at];
	int grains = cell & CELL_GRAINS;
	bool open = (cell & (CELL_SOFT | CELL_SOLID)) == CELL_SOFT &&
		    (!grains || grains < perch_room(pile, at));
	return open ? (rooms_at(&pile->rooms, at) & 255) + grains : 0;
}

static struct place climb(const struct pile *pile, struct place place)
{
	static const struct place ways[] = { { 0, -1 }, { 0, 1 },  { -1, 0 },
					     { 1, 0 },  { -3, 0 }, { 3, 0 } };
	int best = appetite(pile, place.x * pile->stride + place.y);
	for (int step = 0; step < PERCH_STEPS; step++) {
		struct place from = place;
		for (size_t i = 0; i < LENGTH(ways); i++) {
			int x = iclamp(from.x + ways[i].x, 0, pile->columns - 1);
			int y = imax(from.y + ways[i].y, 0);
			int wants = appetite(pile, x * pile->stride + y);
			place = wants > best ? (struct place){ x, y } : place;
			best = imax(best, wants);
		}
		if (place.x == from.x && place.y == from.y)
			break;
	}
	return place;
}

void settle_catch(struct world *world, struct place place, int grains)
{
	struct pile *pile = world->pile;
	place = climb(pile, place);
	int at = place.x * pile->stride + place.y, held = cell_grains(pile->cells[at]);
	int kept = appetite(pile, at) ? iclamp(perch_room(pile, at) - held, 0, grains) : 0;
	if (kept > 0)
		pile_set_caught(pile, place.x, place.y, held + kept);
	grains -= kept;
	pile->tally.melted += grains;
	if (cell_grains(*pile_cell(pile, place.x, place.y)))
		note_crest(pile, place.x, place.y);
}

/* Each grain has the same small chance to melt: places for grains are drawn at random. */
static void melt(struct world *world)
{
	struct pile *pile = world->pile;
	struct rng *rng = &world->rngs[STREAM_MELT];
	pile->melt_due += world->stage->melt * (float)(pile->columns * pile->rows * CELL_FULL);
	int draws = (int)pile->melt_due;
	pile->melt_due -= draws;
	for (; draws > 0; draws--) {
		uint32_t bits = rng_next(rng);
		int x = (int)((bits >> 16) * pile->columns >> 16);
		int y = (int)((bits & 0xffff) * pile->rows >> 16);
		int grains = cell_grains(*pile_cell(pile, x, y));
		if (grains == 0 || rng_below(rng, CELL_FULL) >= grains)
			continue;
		bool lying = *pile_cell(pile, x, y) & CELL_LYING;
		pile->tally.melted += pile_take(pile, x, y, 1);
		if (lying)
			settle_disturb(pile, x, y);
	}
}

void settle_tick(struct world *world)
{
	world->pile->age++;
	slide_queued(world);
	melt(world);
}
