/* The photo cut into pieces of like colour, finely and then more and more coarsely. */
#pragma once

#include "photo/look.h"

enum { SEGMENT_LEVELS = 3 };

struct segments {
	int *at[SEGMENT_LEVELS]; /* for each pixel, the number of its piece */
	int count[SEGMENT_LEVELS];
};

void segments_init(struct segments *segments, const struct look *look);
void segments_finish(struct segments *segments);

/* Adds to `to`, times `weight`, the mean of `from` over each pixel's piece. */
void segments_pool(const struct segments *segments, const struct look *look, int level,
		   const float *from, float *to, float weight);
