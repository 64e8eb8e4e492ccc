#include "photo/net.h"

#include <glib.h>
#include <string.h>

#include "base/util.h"

enum { LEVELS = 5, OUTPUTS = 16 };

static const int widths[LEVELS] = { 16, 32, 48, 80, 112 }, repeats[LEVELS] = { 0, 1, 2, 2, 2 };

/* Layer by layer: a float to scale each output by, a float to add to each, and then signed bytes.
 */
extern const int8_t net_weights[], net_weights_end[];

struct tensor tensor_create(int width, int height, int depth)
{
	return (struct tensor){ width, height, depth,
				g_new0(float, (size_t)(width + 2) * (height + 2) * depth) };
}

/* Runs the next layer on `from`, and adds that to `to`. */
static void add_layer(const int8_t **next, struct tensor to, struct tensor from, int side,
		      bool rectify)
{
	int taps = side * side * from.depth;
	g_autofree float *weights = g_new(float, (taps + 2) * to.depth);
	float *scales = weights + taps * to.depth, *biases = scales + to.depth;
	memcpy(scales, *next, 2 * to.depth * sizeof(*scales));
	*next += 2 * to.depth * sizeof(*scales);
	for (int tap = 0; tap < taps; tap++, *next += to.depth)
		for (int i = 0; i < to.depth; i++)
			weights[tap * to.depth + i] = (*next)[i] * scales[i];
	KERNEL_PICK(convolve)(to, from, (struct filter){ side, weights, biases, rectify });
}

static struct tensor descend(const int8_t **next, struct tensor from, int level)
{
	struct tensor to = tensor_create(from.width / 2, from.height / 2, widths[level]);
	add_layer(next, to, from, 3, true);
	for (int i = 0; i < repeats[level]; i++) {
		struct tensor before = to;
		to.values = g_memdup2(to.values,
				      sizeof(float) * (to.width + 2) * (to.height + 2) * to.depth);
		add_layer(next, to, before, 3, true);
		g_free(before.values);
	}
	return to;
}

/* Adds a layer of `from`, enlarged, to `to`. */
static void add_enlarged(const int8_t **next, struct tensor to, struct tensor from, float least)
{
	struct tensor small = tensor_create(from.width, from.height, to.depth);
	add_layer(next, small, from, 1, false);
	for (int y = 0; y < to.height; y++)
		for (int x = 0; x < to.width; x++) {
			const float *add = tensor_at(small, x * small.width / to.width,
						     y * small.height / to.height);
			float *sum = tensor_at(to, x, y);
			for (int i = 0; i < to.depth; i++)
				sum[i] = fclamp(sum[i] + add[i], least, G_MAXFLOAT);
		}
	g_free(small.values);
}

/* Tells every place about the whole photo. */
static void add_overview(const int8_t **next, struct tensor deepest)
{
	struct tensor mean = tensor_create(1, 1, deepest.depth);
	for (int y = 0; y < deepest.height; y++)
		for (int x = 0; x < deepest.width; x++)
			for (int i = 0; i < mean.depth; i++)
				tensor_at(mean, 0, 0)[i] += tensor_at(deepest, x, y)[i] /
							    (deepest.width * deepest.height);
	add_enlarged(next, deepest, mean, 0);
	g_free(mean.values);
}

struct tensor net_run(struct tensor photo)
{
	const int8_t *next = net_weights;
	struct tensor levels[LEVELS];
	for (int level = 0; level < LEVELS; level++)
		levels[level] = descend(&next, level ? levels[level - 1] : photo, level);
	g_free(photo.values);
	struct tensor below = levels[LEVELS - 1];
	add_overview(&next, below);
	for (int level = LEVELS - 2; level >= 0; level--) {
		struct tensor beside = levels[level];
		add_enlarged(&next, beside, below, -G_MAXFLOAT);
		g_free(below.values);
		below = tensor_create(beside.width, beside.height, beside.depth);
		add_layer(&next, below, beside, 3, true);
		g_free(beside.values);
	}
	struct tensor scores = tensor_create(below.width, below.height, OUTPUTS);
	add_layer(&next, scores, below, 1, false);
	g_free(below.values);
	g_assert(next == net_weights_end);
	return scores;
}
