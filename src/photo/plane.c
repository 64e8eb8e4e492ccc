#include <string.h>

#include "photo/look.h"

/* Sums along a row wait for each other, so this many rows are worked side by side. */
#define ABREAST 4

static void blur_rows(const struct look *look, float *to, const float *from, int reach)
{
	int width = look->width, span = 2 * reach + 1;
	g_autofree float *sums = SCRATCH(float, width + span);
	for (int y = 0; y < look->height; y++, from += width, to += width) {
		float sum = sums[0] = 0, *next = sums + 1;
		for (int x = 0; x < reach; x++)
			*next++ = sum += from[0];
		for (int x = 0; x < width; x++)
			*next++ = sum += from[x];
		for (int x = 0; x < reach; x++)
			*next++ = sum += from[width - 1];
		for (int x = 0; x < width; x++)
			to[x] = (sums[x + span] - sums[x]) * (1.0F / span);
	}
}

void plane_blur(const struct look *look, float *to, const float *from, int reach_x, int reach_y)
{
	int width = look->width, last = look->height - 1;
	g_autofree float *rows = SCRATCH(float, look->count);
	g_autofree float *sum = SCRATCH(float, width);
	if (reach_x)
		blur_rows(look, rows, from, reach_x);
	else
		memcpy(rows, from, look->count * sizeof(*rows));
	for (int y = -reach_y; y < reach_y; y++)
		for (int x = 0; x < width; x++)
			sum[x] += rows[iclamp(y, 0, last) * width + x];
	float share = 1.0F / (2 * reach_y + 1);
	for (int y = 0; y <= last; y++, to += width) {
		const float *entering = rows + imin(y + reach_y, last) * width;
		const float *leaving = rows + imax(y - reach_y, 0) * width;
		for (int x = 0; x < width; x++) {
			float whole = sum[x] + entering[x];
			to[x] = whole * share;
			sum[x] = whole - leaving[x];
		}
	}
}

static void spread_across(const struct look *look, float *plane, float keep)
{
	int width = look->width;
	for (int y = 0; y < look->height; y += ABREAST) {
		int rows = imin(ABREAST, look->height - y);
		float *value = plane + y * width;
		const float *link = look->across + y * width;
		for (int x = 1; x < width; x++)
			for (int at = x; at < rows * width; at += width)
				value[at] += keep * link[at] * (value[at - 1] - value[at]);
		for (int x = width - 1; x > 0; x--)
			for (int at = x; at < rows * width; at += width)
				value[at - 1] += keep * link[at] * (value[at] - value[at - 1]);
	}
}

static void pull_row(float *restrict row, const float *restrict from, const float *restrict link,
		     int width, float keep)
{
	for (int x = 0; x < width; x++)
		row[x] += keep * link[x] * (from[x] - row[x]);
}

/* A recursive filter whose memory is cut at each edge. The second, shorter round hides streaks. */
void plane_spread(const struct look *look, float *plane, float reach)
{
	int width = look->width;
	for (int round = 1; round <= 2; round++) {
		float keep = reach / (reach + 1.5F * round);
		spread_across(look, plane, keep);
		for (int at = width; at < look->count; at += width)
			pull_row(plane + at, plane + at - width, look->down + at, width, keep);
		for (int at = look->count - width; at > 0; at -= width)
			pull_row(plane + at - width, plane + at, look->down + at, width, keep);
	}
}
