#pragma once

#include "winter/easel.h"

/* What evens out the old light: sunlit and shaded walls come closer, but do not meet. */
static inline float sun_gain(float sun)
{
	return 0.95F / (0.52F + (sun > 0 ? sun : 0));
}

/* Lamplight that fades out at `reach` from its centre, in pixels. */
void add_warmth(struct easel *easel, struct point centre, struct point reach, float strength);
/* The row of the first ground at or below a pixel; the bottom, if there is none. */
float foot_of_wall(const struct easel *easel, float x, float y);
/* The pixels that lit windows and shops take up. */
float lit_area(const struct easel *easel);
