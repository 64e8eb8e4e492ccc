/* How much of each pixel, or of each cell, something covers. */
#pragma once

#include "pack/image.h"

struct mask {
	struct rect area;
	uint8_t *alpha; /* row by row; for g_free() */
};

/* From 0 to 255; 0 outside its area. */
static inline int mask_at(struct mask mask, int x, int y)
{
	unsigned column = x - mask.area.x, row = y - mask.area.y;
	return column < (unsigned)mask.area.width && row < (unsigned)mask.area.height
		       ? mask.alpha[(size_t)row * mask.area.width + column]
		       : 0;
}

/* Covers nothing. */
struct mask mask_new(struct rect area);
/* The image's alpha, trimmed to where there is any. */
struct mask mask_of_image(struct image image);
/* From pixels to the cells of a grid, each `cell` pixels wide. */
struct mask mask_to_cells(struct mask mask, float cell, struct rect screen, struct rect grid);

/* Numbers over an area. */
struct field {
	struct rect area;
	float *values; /* row by row; for g_free() */
};

struct field field_new(struct rect area);
/* From 0 to 1, over any area. */
struct field field_of_mask(struct mask mask, struct rect area);
/* Nearly a Gaussian that reaches three times as far as each radius. Beyond the area lie zeros. */
void field_blur(struct field field, int radius_x, int radius_y);

/* Must be within its area. */
static inline float *field_at(struct field field, int x, int y)
{
	return field.values + (size_t)(y - field.area.y) * field.area.width + (x - field.area.x);
}
