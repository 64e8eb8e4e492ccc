/*
 * After Felzenszwalb and Huttenlocher: neighbours are joined from the most alike on, as long as
 * they differ by little more than either piece does within itself. Small pieces are more willing.
 */
#include "photo/segments.h"

#define STEPS 256 /* of difference between neighbours */
#define SMALLEST 24

struct piece {
	int parent, size;
	int within; /* the largest difference that it has accepted */
};

static int root_of(struct piece *pieces, int at)
{
	while (pieces[at].parent != at)
		at = pieces[at].parent = pieces[pieces[at].parent].parent;
	return at;
}

/* Link 2n joins pixel n to the one on its left, and 2n + 1 to the one above. Returns their count.
 */
static int sort_links(const struct look *look, uint8_t *steps, int *links)
{
	struct look soft;
	look_init_blurred(&soft, look, 1, 1);
	for (int at = 0; at < look->count; at++) {
		struct shade shade = shade_mix(look_shade(look, at), look_shade(&soft, at), 0.6F);
		soft.light[at] = shade.light, soft.red[at] = shade.red,
		soft.yellow[at] = shade.yellow;
	}
	int starts[STEPS + 1] = { 0 };
	for (int way = 0; way < 2; way++)
		for (int back = way ? look->width : 1, at = back; at < look->count; at++)
			steps[2 * at + way] =
				1 + (int)fleast(600 * shade_contrast(look_shade(&soft, at),
								     look_shade(&soft, at - back)),
						STEPS - 2);
	for (int at = 0; at < look->count; at += look->width)
		steps[2 * at] = 0;
	look_finish(&soft);
	for (int link = 0; link < 2 * look->count; link++)
		starts[steps[link] + 1] += steps[link] > 0;
	for (int step = 1; step <= STEPS; step++)
		starts[step] += starts[step - 1];
	for (int link = 0; link < 2 * look->count; link++)
		if (steps[link])
			links[starts[steps[link]]++] = link;
	return starts[STEPS];
}

/* Keeps only the links that it did not use up, and returns their count. */
static int join(struct piece *pieces, int width, const uint8_t *steps, int *links, int count,
		float willingness, int smallest)
{
	int kept = 0;
	for (int i = 0; i < count; i++) {
		int link = links[i], step = steps[link];
		struct piece *a = &pieces[root_of(pieces, link / 2)],
			     *b = &pieces[root_of(pieces, link / 2 - (link % 2 ? width : 1))];
		if (a == b)
			continue;
		if (imin(a->size, b->size) >= smallest &&
		    ((float)(step - a->within) * a->size > willingness ||
		     (float)(step - b->within) * b->size > willingness)) {
			links[kept++] = link;
			continue;
		}
		struct piece *larger = a->size > b->size ? a : b,
			     *smaller = a->size > b->size ? b : a;
		smaller->parent = larger->parent;
		larger->size += smaller->size;
		if (!smallest)
			larger->within = imax(step, larger->within);
	}
	return kept;
}

void segments_init(struct segments *segments, const struct look *look)
{
	const float willingness[SEGMENT_LEVELS] = { 150, 900, 4000 };
	g_autofree uint8_t *steps = SCRATCH(uint8_t, 2 * look->count);
	g_autofree int *links = SCRATCH(int, 2 * look->count);
	g_autofree struct piece *pieces = SCRATCH(struct piece, look->count);
	int count = sort_links(look, steps, links);
	for (int at = 0; at < look->count; at++)
		pieces[at] = (struct piece){ at, 1, 0 };
	for (int level = 0; level < SEGMENT_LEVELS; level++) {
		count = join(pieces, look->width, steps, links, count, willingness[level], 0);
		if (!level)
			count = join(pieces, look->width, steps, links, count, 0, SMALLEST);
		int *numbers = segments->at[level] = g_new(int, look->count), next = 0;
		for (int at = 0; at < look->count; at++)
			if (pieces[at].parent == at)
				numbers[at] = next++;
		for (int at = 0; at < look->count; at++)
			numbers[at] = numbers[root_of(pieces, at)];
		segments->count[level] = next;
	}
}

void segments_finish(struct segments *segments)
{
	for (int level = 0; level < SEGMENT_LEVELS; level++)
		g_free(segments->at[level]);
}

void segments_pool(const struct segments *segments, const struct look *look, int level,
		   const float *from, float *to, float weight)
{
	const int *numbers = segments->at[level];
	g_autofree float *sums = SCRATCH(float, segments->count[level]);
	g_autofree int *sizes = SCRATCH(int, segments->count[level]);
	for (int at = 0, end; at < look->count; at = end) {
		float sum = 0;
		for (end = at; end < look->count && numbers[end] == numbers[at]; end++)
			sum += from[end];
		sums[numbers[at]] += sum;
		sizes[numbers[at]] += end - at;
	}
	for (int i = 0; i < segments->count[level]; i++)
		sums[i] *= weight / sizes[i];
	for (int at = 0; at < look->count; at++)
		to[at] += sums[numbers[at]];
}
