/* A photo in winter, as it is painted. */
#pragma once

#include "pack/image.h"

enum { WINTER_FLICKERS = 6 };

/* sRGB, from 0 to 1. */
struct rgb {
	float r, g, b;
};

/* The colour of snow in a picture's light. */
struct snow_light {
	struct rgb lit, shaded;
};

/* Its images and `sky` cover the area of the photo that it was made from. */
struct winter {
	struct image snowy; /* under a full blanket */
	/* With no snow. In place of alpha: the depth at which the snow begins to show there. */
	struct image bare;
	uint8_t *sky;                           /* how much of each pixel is sky, to 255 */
	struct image flickers[WINTER_FLICKERS]; /* the varying light of some windows */
	int flicker_count;
	struct snow_light light;
};
