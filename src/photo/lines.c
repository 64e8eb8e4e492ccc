/*
 * A line is grown from a strong edge pixel, through neighbours whose gradient points the same
 * way. If the patch comes out long and thin, its long axis is the line.
 */
#include "photo/lines.h"

#define FAINTEST 2.5F /* levels a pixel */
#define SHORTEST 9    /* pixels */
#define ALIGNED 0.93F /* the cosine of the angle by which a pixel may differ */

struct growth {
	const struct look *look;
	float *strength; /* 0 once a pixel is used, and on the border */
	int *patch, size;
	float sum_x, sum_y;
};

static void take(struct growth *growth, int at)
{
	growth->patch[growth->size++] = at;
	growth->sum_x += growth->look->dx[at];
	growth->sum_y += growth->look->dy[at];
	growth->strength[at] = 0;
}

static void grow(struct growth *growth, int seed)
{
	const struct look *look = growth->look;
	const int width = look->width;
	const int steps[] = { -1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1 };
	float least = fmost(FAINTEST, 0.25F * growth->strength[seed]);
	growth->size = 0;
	growth->sum_x = growth->sum_y = 0;
	take(growth, seed);
	for (int i = 0; i < growth->size; i++) {
		float x = growth->sum_x, y = growth->sum_y, limit = ALIGNED * sqrtf(x * x + y * y);
		for (size_t step = 0; step < LENGTH(steps); step++) {
			int at = growth->patch[i] + steps[step];
			if (growth->strength[at] >= least &&
			    look->dx[at] * x + look->dy[at] * y > limit * growth->strength[at])
				take(growth, at);
		}
	}
}

static bool fit(const struct growth *growth, struct line *line)
{
	const struct look *look = growth->look;
	double weight = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
	for (int i = 0; i < growth->size; i++) {
		int at = growth->patch[i], row = at / look->width, column = at % look->width;
		double w = look->edge[at];
		weight += w, x += w * column, y += w * row;
		xx += w * column * column, xy += w * column * row, yy += w * row * row;
	}
	x /= weight, y /= weight;
	xx = xx / weight - x * x, xy = xy / weight - x * y, yy = yy / weight - y * y;
	double gap = sqrt((xx - yy) * (xx - yy) + 4 * xy * xy), along = (xx + yy + gap) / 2;
	float length = sqrt(12 * along), thickness = sqrt(12 * fabs(along - gap));
	if (length < SHORTEST || thickness > 2.6F + 0.04F * length)
		return false;
	float ux = xx > yy ? along - yy : xy, uy = xx > yy ? xy : along - xx;
	float scale = 1 / sqrtf(ux * ux + uy * uy);
	if (ux * growth->sum_y - uy * growth->sum_x < 0)
		scale = -scale;
	*line = (struct line){ x + 0.5,    y + 0.5, ux * scale,
			       uy * scale, length,  weight / growth->size };
	return true;
}

void lines_init(struct lines *lines, const struct look *look)
{
	static const float rounds[] = { 24, 10, 4 };
	g_autofree float *strength = plane_create(look);
	g_autofree int *patch = SCRATCH(int, look->count);
	struct growth growth = { .look = look, .strength = strength, .patch = patch };
	*lines = (struct lines){ g_new(struct line, look->count / SHORTEST + 1), 0,
				 plane_create(look) };
	for (int y = 1; y < look->height - 1; y++)
		for (int at = y * look->width + 1; at < (y + 1) * look->width - 1; at++)
			strength[at] = sqrtf(square(look->dx[at]) + square(look->dy[at]));
	for (size_t round = 0; round < LENGTH(rounds); round++) {
		for (int at = 0; at < look->count; at++) {
			if (strength[at] < rounds[round])
				continue;
			grow(&growth, at);
			struct line *line = &lines->all[lines->count];
			if (growth.size < SHORTEST || !fit(&growth, line))
				continue;
			lines->count++;
			for (int i = 0; i < growth.size; i++)
				lines->length_at[patch[i]] = line->length;
		}
	}
}

void lines_finish(struct lines *lines)
{
	g_free(lines->all);
	g_free(lines->length_at);
}
