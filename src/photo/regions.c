#include "photo/regions.h"

#include <string.h>

static int root_of(int *parent, int run)
{
	while (parent[run] != run)
		run = parent[run] = parent[parent[run]];
	return run;
}

/* Joins each run to those that it touches in the row above. A set's root is its first run. */
static int find_runs(struct run *runs, int *parent, const struct look *look, const uint8_t *mask)
{
	int count = 0, above = 0, width = look->width;
	for (int y = 0; y < look->height; y++) {
		int first = count, end = (y + 1) * width;
		for (int at = y * width; at < end; at++) {
			if (!mask[at])
				continue;
			int from = at;
			while (at < end && mask[at])
				at++;
			runs[count] = (struct run){ from, at, y, NULL };
			parent[count] = count;
			while (above < first && runs[above].to + width <= from)
				above++;
			for (int i = above; i < first && runs[i].from + width < at; i++) {
				int a = root_of(parent, i), b = root_of(parent, count);
				parent[imax(a, b)] = imin(a, b);
			}
			count++;
		}
		above = first;
	}
	return count;
}

void regions_init(struct regions *regions, const struct look *look, const uint8_t *mask)
{
	int most = divide_up(look->width, 2) * look->height;
	g_autofree int *parent = SCRATCH(int, most);
	struct run *runs = g_new(struct run, most);
	int run_count = find_runs(runs, parent, look, mask), count = 0;
	/* Parents come first, so each can be replaced by its region's number in one pass. */
	for (int i = 0; i < run_count; i++)
		parent[i] = parent[i] == i ? count++ : parent[parent[i]];
	struct region *all = g_new0(struct region, count + 1);
	for (int i = run_count - 1; i >= 0; i--) {
		struct region *region = &all[parent[i]];
		struct run *run = &runs[i];
		if (!region->runs)
			*region = (struct region){ .left = look->width, .bottom = run->y + 1 };
		run->next = region->runs;
		region->runs = run;
		region->area += run->to - run->from;
		region->top = run->y;
		region->left = imin(region->left, run->from - run->y * look->width);
		region->right = imax(region->right, run->to - run->y * look->width);
	}
	*regions = (struct regions){ all, count, runs };
}

void regions_finish(struct regions *regions)
{
	g_free(regions->all);
	g_free(regions->runs);
}

float region_mean(const struct region *region, const float *plane)
{
	double sum = 0;
	REGION_FOR_EACH(at, region)
	sum += plane[at];
	return sum / region->area;
}

struct shade region_shade(const struct region *region, const struct look *look)
{
	return (struct shade){ region_mean(region, look->light), region_mean(region, look->red),
			       region_mean(region, look->yellow) };
}

void region_fill(const struct region *region, uint8_t *mask, uint8_t value)
{
	for (const struct run *run = region->runs; run; run = run->next)
		memset(mask + run->from, value, run->to - run->from);
}

float region_share(const struct region *region, const uint8_t *mask, uint8_t value)
{
	int count = 0;
	REGION_FOR_EACH(at, region)
	count += mask[at] == value;
	return (float)count / region->area;
}

void mask_grow(const struct look *look, uint8_t *mask, int reach)
{
	int width = look->width, count = look->count;
	g_autofree uint8_t *wide = SCRATCH(uint8_t, count);
	for (int row = 0; row < count; row += width)
		for (int by = -reach; by <= reach; by++)
			for (int x = imax(0, -by), end = imin(width, width - by); x < end; x++)
				wide[row + x] |= mask[row + x + by] != 0;
	memset(mask, 0, count);
	for (int by = -reach * width; by <= reach * width; by += width)
		for (int at = imax(0, -by), end = imin(count, count - by); at < end; at++)
			mask[at] |= wide[at + by];
}
