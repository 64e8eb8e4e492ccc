/* How much of each pixel, or of each cell, something covers. */
#pragma once

#include "pack/image.h"

struct mask {
	struct rect area;
	uint8_t *alpha; /* row by row; for g_free() */
};

static inline bool mask_has(struct mask mask, int x, int y)
{
	return (unsigned)(x - mask.area.x) < (unsigned)mask.area.width &&
	       (unsigned)(y - mask.area.y) < (unsigned)mask.area.height;
}

/* The rest of a row, from a place that it has. */
static inline uint8_t *mask_row(struct mask mask, int x, int y)
{
	return mask.alpha + (size_t)(y - mask.area.y) * mask.area.width + (x - mask.area.x);
}

/* From 0 to 255; 0 outside its area. */
static inline int mask_at(struct mask mask, int x, int y)
{
	return mask_has(mask, x, y) ? *mask_row(mask, x, y) : 0;
}

/* Covers nothing. */
struct mask mask_new(struct rect area);
/* The image's alpha, trimmed to where there is any. */
struct mask mask_of_image(struct image image);
/* From pixels to the cells of a grid, each `cell` pixels wide. */
struct mask mask_to_cells(struct mask mask, float cell, struct rect screen, struct rect grid);
