#include "sim/brush.h"

#include "sim/settle.h"

enum { RADIUS = 20, LUMP_GRAINS = 20 };

static const float MAX_THROW = 3.5F;

/* Most of it tumbles down, and some goes up in powder. */
static void scatter(struct world *world, struct point at, struct point throw, int grains)
{
	struct rng *rng = &world->rngs[STREAM_BRUSH];
	struct point share = rng_point(rng, (struct point){ 0.2F, 0.2F }, (struct point){ 1, 1 });
	struct point own =
		rng_point(rng, (struct point){ -0.9F, -1.2F }, (struct point){ 0.9F, 0 });
	struct point speed = { throw.x * share.x + own.x, throw.y * share.y + own.y };
	(rng_below(rng, 3) ? debris_sweep : debris_blow)(world->debris, at, speed, grains);
}

static void brush_column(struct world *world, int x, int top, int bottom, struct point throw)
{
	struct pile *pile = world->pile;
	int gathered = 0, last = top;
	for (int y = top; y <= bottom; y++)
		/* Whatever lies on a cell that is swept goes with it. */
		while (cell_grains(*pile_cell(pile, x, y))) {
			gathered += pile_take(pile, x, y, CELL_FULL);
			last = y;
			if (gathered < LUMP_GRAINS)
				continue;
			scatter(world, (struct point){ x + 0.5F, y + 0.5F }, throw, gathered);
			gathered = 0;
		}
	if (gathered > 0)
		scatter(world, (struct point){ x + 0.5F, last + 0.5F }, throw, gathered);
	settle_disturb(pile, x, last);
}

/* A blanket is not counted in grains: it only goes up in powder. */
static void brush_blanket(struct world *world, struct point centre, struct point throw)
{
	struct rng *rng = &world->rngs[STREAM_BRUSH];
	for (int left = blanket_brush(world->blanket, centre, RADIUS); left > 0; left -= 4) {
		struct point way = rng_point(rng, (struct point){ -1, -1 }, (struct point){ 1, 1 });
		debris_blow(world->debris,
			    (struct point){ centre.x + way.x * RADIUS / 2,
					    centre.y + way.y * RADIUS / 2 },
			    (struct point){ throw.x / 2 + way.x, throw.y / 2 + way.y - 0.6F }, 0);
	}
}

void brush_stroke(struct world *world, struct point from, struct point to)
{
	struct pile *pile = world->pile;
	struct point move = { to.x - from.x, to.y - from.y };
	struct point throw = { fclamp(move.x * 0.5F, -MAX_THROW, MAX_THROW),
			       fclamp(move.y * 0.5F, -MAX_THROW, MAX_THROW) };
	int dabs = 1 + (int)(sqrtf(move.x * move.x + move.y * move.y) / (RADIUS / 3.0F));
	for (int dab = 0; dab <= dabs; dab++) {
		int centre_x = (int)lerp(from.x, to.x, (float)dab / dabs);
		int centre_y = (int)lerp(from.y, to.y, (float)dab / dabs);
		if (world->blanket)
			brush_blanket(world, (struct point){ centre_x, centre_y }, throw);
		int right = imin(centre_x + RADIUS, pile->columns - 1);
		for (int x = imax(centre_x - RADIUS, 0); x <= right; x++) {
			int half = (int)sqrtf(
				(float)(RADIUS * RADIUS - (x - centre_x) * (x - centre_x)));
			int top = imax(centre_y - half, 0),
			    bottom = imin(centre_y + half, pile->rows - 1);
			if (top <= bottom)
				brush_column(world, x, top, bottom, throw);
		}
	}
}
