/*
 * Snow arrives in dabs at scattered places, so that a blanket thickens a little unevenly and little
 * of it is drawn again in any frame. Bare ground whitens in a few minutes. The last of the depth,
 * which fills the joints and bends the twigs, takes half an hour.
 */
#include "sim/blanket.h"

#include <stdlib.h>
#include <string.h>

enum {
	DAB = 4,          /* patches along its side */
	DAB_TICKS = 500,  /* from one to the next, on any one patch */
	LEAST_CHANGE = 8, /* that is worth drawing */
	USUAL_FLAKES = 2000,
};

/* What a dab adds, on average. */
static float gain_at(const struct blanket *blanket, float depth)
{
	float gain = lerp(14, 0.45F, smoothstep(0.5F * BLANKET_FULL, 0.8F * BLANKET_FULL, depth));
	/* Melting is felt once it is well above the usual, or the snow has stopped. */
	return gain * blanket->snowfall - blanket->melt * DAB_TICKS * depth * 0.5F;
}

static int depth_after(const struct blanket *blanket, uint32_t ticks)
{
	float depth = 0;
	for (uint32_t dabs = ticks / DAB_TICKS; dabs > 0; dabs--)
		depth = fclamp(depth + gain_at(blanket, depth), 0, BLANKET_FULL);
	return (int)depth;
}

static void find_patches(struct blanket *blanket, const struct stage *stage)
{
	const struct blanket_tile *tiles = stage_at(stage, stage->blanket_tiles.at);
	float side = stage->cell * PATCH;
	for (uint32_t i = 0; i < stage->blanket_tiles.count; i++) {
		struct rect area =
			view_rect_to_upright(stage->view, blanket_tile_area(stage->view, tiles[i]));
		for (int y = (int)(area.y / side);
		     y < blanket->rows && y * side < area.y + area.height; y++)
			for (int x = (int)(area.x / side);
			     x < blanket->columns && x * side < area.x + area.width; x++)
				blanket->lies[y * blanket->columns + x] = true;
	}
}

static void carry(struct blanket *blanket, const struct blanket *old)
{
	int more = imax(blanket->start - old->start, 0);
	for (int y = 0; y < blanket->rows; y++) {
		const uint8_t *row = old->depths + y * old->rows / blanket->rows * old->columns;
		for (int x = 0; x < blanket->columns; x++)
			blanket->depths[y * blanket->columns + x] =
				imin(row[x * old->columns / blanket->columns] + more, BLANKET_FULL);
	}
}

struct blanket *blanket_create(const struct stage *stage, struct rng rng, const struct blanket *old)
{
	int columns = divide_up(stage->columns, PATCH), rows = divide_up(stage->rows, PATCH);
	struct blanket *blanket = calloc(1, sizeof(*blanket) + 2 * (size_t)columns * rows);
	if (!blanket)
		return NULL;
	const struct flake_kind *kinds = stage_at(stage, stage->flake_kinds.at);
	int flakes = 0;
	for (uint32_t k = 0; k < stage->flake_kinds.count; k++)
		flakes += kinds[k].count;
	blanket->columns = columns;
	blanket->rows = rows;
	blanket->lies = blanket->depths + columns * rows;
	find_patches(blanket, stage);
	blanket->snowfall = sqrtf((float)flakes / USUAL_FLAKES);
	blanket->melt = stage->melt;
	blanket->rng = rng;
	blanket->dabs = rng_next(&blanket->rng);
	blanket->start = depth_after(blanket, stage->head_start);
	if (old)
		carry(blanket, old);
	else
		memset(blanket->depths, blanket->start, (size_t)columns * rows);
	return blanket;
}

static void dab(struct blanket *blanket)
{
	/* Steps of 1/p and 1/p^2, for the plastic number p, cover a plane more evenly than chance.
	 */
	uint32_t n = blanket->dabs++;
	int left =
		(int)(unit_of(n * UINT32_C(0xc13fa9a9)) * (blanket->columns + DAB - 1)) - (DAB - 1);
	int top = (int)(unit_of(n * UINT32_C(0x91e10da5)) * (blanket->rows + DAB - 1)) - (DAB - 1);
	float luck = rng_range(&blanket->rng, 0, 1);
	for (int y = imax(top, 0); y < imin(top + DAB, blanket->rows); y++)
		for (int x = imax(left, 0); x < imin(left + DAB, blanket->columns); x++) {
			uint8_t *depth = &blanket->depths[y * blanket->columns + x];
			int steps = (int)floorf(gain_at(blanket, *depth) / LEAST_CHANGE + luck);
			int next = iclamp(*depth + steps * LEAST_CHANGE, 0, BLANKET_FULL);
			blanket->revision += next != *depth;
			*depth = (uint8_t)next;
		}
}

void blanket_tick(struct blanket *blanket)
{
	blanket->dabs_due += (float)(blanket->columns * blanket->rows) / (DAB * DAB * DAB_TICKS);
	int dabs = (int)blanket->dabs_due;
	blanket->dabs_due -= (float)dabs;
	while (dabs-- > 0)
		dab(blanket);
}

int blanket_brush(struct blanket *blanket, struct point centre, float radius)
{
	int reach = (int)(radius / PATCH) + 2, taken = 0;
	struct rect area = { (int)centre.x / PATCH, (int)centre.y / PATCH, 1, 1 };
	area = rect_intersect(rect_grow(area, reach),
			      (struct rect){ 0, 0, blanket->columns, blanket->rows });
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			float dx = (x + 0.5F) * PATCH - centre.x,
			      dy = (y + 0.5F) * PATCH - centre.y;
			float far = sqrtf(dx * dx + dy * dy);
			uint8_t *depth = &blanket->depths[y * blanket->columns + x];
			int left = imin(*depth, (int)(BLANKET_FULL *
						      smoothstep(0.55F, 1.3F, far / radius)));
			taken += blanket->lies[y * blanket->columns + x] * (*depth - left);
			blanket->revision += left != *depth;
			*depth = (uint8_t)left;
		}
	return taken / (4 * reach * reach);
}

void blanket_clear(struct blanket *blanket)
{
	memset(blanket->depths, 0, (size_t)blanket->columns * blanket->rows);
	blanket->revision++;
}
