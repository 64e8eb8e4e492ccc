/* The grid of hard and soft cells, gathered shape by shape. */
#pragma once

#include "loader/mask.h"
#include "stage/pack.h"

struct zones {
	int columns, rows, stride;
	float cell;
	uint8_t *cells;
	bool *traced; /* hard, but only by an invisible shape */
	/* As in the stage; but until zones_pack(), every hard cell has its shape's depth. */
	uint16_t *room;
	int chance_count;
	float chances[MAX_CHANCES];
};

struct zones *zones_create(const struct stage *stage);
void zones_destroy(struct zones *zones);
/* `mask` is in pixels and `depth` in cells. A soft zone finds its ledges in `backdrop`. */
void zones_add(struct zones *zones, const struct object *object, struct mask mask, float depth,
	       struct image backdrop);
/* No snow lodges in the soft zones so far within a circle, in pixels. */
void zones_keep_clear(struct zones *zones, struct point centre, float radius);
void zones_pack(struct zones *zones, struct pack *pack, const struct scene_snow *snow,
		struct image backdrop);
