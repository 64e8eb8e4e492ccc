#include "photo/convolve.h"

#include "base/util.h"

/* So many places and vectors of outputs are summed at once, which fills the registers. */
enum { PLACES = 4, VECTORS = 2 };

INLINE void convolve_block(struct tensor to, struct tensor from, struct filter filter, int x, int y,
			   int output)
{
	int stride = from.width / to.width, reach = filter.side / 2;
	const float *weights = filter.weights + output;
	f32v sums[PLACES][VECTORS];
	for (int place = 0; place < PLACES; place++)
		for (int k = 0; k < VECTORS; k++)
			sums[place][k] = F32V(filter.biases[output + k * LANES]);
	for (int row = -reach; row <= reach; row++) {
		const float *inputs[PLACES];
		for (int place = 0; place < PLACES; place++)
			inputs[place] =
				tensor_at(from, imin(x + place, to.width - 1) * stride - reach,
					  y * stride + row);
		for (int i = 0; i < filter.side * from.depth; i++, weights += to.depth)
			for (int place = 0; place < PLACES; place++)
				for (int k = 0; k < VECTORS; k++)
					sums[place][k] +=
						inputs[place][i] * F32V(weights[k * LANES]);
	}
	for (int place = 0; place < PLACES; place++)
		for (int k = 0; k < VECTORS && x + place < to.width; k++) {
			float *sum = tensor_at(to, x + place, y) + output + k * LANES;
			f32v total = F32V(*sum) + sums[place][k];
			F32V(*sum) = filter.rectify ? vmax(total, (f32v){ 0 }) : total;
		}
}

void KERNEL(convolve)(struct tensor to, struct tensor from, struct filter filter)
{
	for (int y = 0; y < to.height; y++)
		for (int output = 0; output < to.depth; output += VECTORS * LANES)
			for (int x = 0; x < to.width; x += PLACES)
				convolve_block(to, from, filter, x, y, output);
}
