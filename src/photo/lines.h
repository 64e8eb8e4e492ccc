/* The straight edges of a photo, and what they say about the camera. */
#pragma once

#include "photo/look.h"

struct line {
	float x, y;     /* its middle */
	float ux, uy;   /* its direction, of length 1, with the brighter side on the right hand */
	float length;   /* in pixels */
	float contrast; /* in levels a pixel */
};

struct lines {
	struct line *all;
	int count;
	float *length_at; /* a plane: the length of the line that a pixel is part of, or 0 */
};

void lines_init(struct lines *lines, const struct look *look);
void lines_finish(struct lines *lines);

/* Eye level, where the street vanishes. It may be outside the photo. */
float lines_horizon(const struct lines *lines, const struct look *look);

static inline bool line_is_upright(const struct line *line)
{
	return fabsf(line->ux) < 0.2F;
}
