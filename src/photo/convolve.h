/* One layer of a convolutional network. */
#pragma once

#include <stddef.h>

#include "base/simd.h"

/* `depth` numbers for each place, row by row, within a border of zeros that is one place wide. */
struct tensor {
	int width, height, depth;
	float *values;
};

struct filter {
	int side;             /* 1 or 3 */
	const float *weights; /* by row, column, input and output */
	const float *biases;
	bool rectify; /* what comes out negative becomes 0 */
};

static inline float *tensor_at(struct tensor tensor, int x, int y)
{
	return tensor.values + ((size_t)(y + 1) * (tensor.width + 2) + x + 1) * tensor.depth;
}

/* Adds to `to`, which has the size of `from` or half that, and a depth that 16 divides. */
KERNEL_DECLARE(convolve, struct tensor to, struct tensor from, struct filter filter);
