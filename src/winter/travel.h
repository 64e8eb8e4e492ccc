/* How far apart places are, if every edge of the photo between them has a cost. */
#pragma once

#include "winter/easel.h"

/* What a step costs where there is no edge. */
struct steps {
	float aside, up, down;
};

/* As a share of their light. Hue counts most. */
float rgb_contrast(struct rgb a, struct rgb b);
/* A new wash: the contrast of each place with the one `stride` before it, without the haze. */
struct wash travel_edges(struct easel *easel, int stride);
/* Takes the grain of surfaces out of such a wash. */
void travel_discount(struct easel *easel, struct wash edges);
/* Lowers each cost to that of the cheapest way there from any other place. */
void travel(struct wash cost, struct wash across, struct wash down, struct steps steps);
