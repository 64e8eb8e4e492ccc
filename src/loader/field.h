/* Numbers over an area. */
#pragma once

#include "loader/mask.h"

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
