/* The grid of hard and soft cells, gathered shape by shape. */
#pragma once

#include "loader/front.h"

struct zones {
	int columns, rows, stride;
	float cell;
	uint8_t *cells;
	bool *traced; /* hard, but only by an invisible shape */
	/* As in the stage; but until shape_caps(), every hard cell has its shape's depth. */
	uint16_t *room;
	uint16_t *shortfall; /* of a hard cell: how much of that room would reach into words */
	struct front *front;
	int chance_count;
	float chances[MAX_CHANCES];
};

struct zones *zones_create(const struct stage *stage, const struct scene_snow *snow);
void zones_destroy(struct zones *zones);
/* `mask` is in pixels and `depth` in cells. A soft zone finds its ledges in `backdrop`. */
void zones_add(struct zones *zones, const struct object *object, struct mask mask, float depth,
	       struct image backdrop);
/* White snow behind pale words would still strike them out, so the zones so far keep theirs away.
 * `mask` and `size`, that of the letters, are in pixels. */
void zones_avoid_words(struct zones *zones, struct mask mask, float size, struct rect screen);
/* No snow of the zones so far covers a circle, in pixels. */
void zones_keep_clear(struct zones *zones, struct point centre, float radius);
void zones_pack(struct zones *zones, struct pack *pack, struct image backdrop);
/* The rest, which belongs in the stage's tail. */
void zones_pack_grids(const struct zones *zones, struct pack *pack);
