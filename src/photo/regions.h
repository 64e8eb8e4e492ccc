/* The connected parts of a mask. */
#pragma once

#include "photo/look.h"

/* Pixels `from` up to `to` of a plane, all in row `y`. */
struct run {
	int from, to, y;
	const struct run *next; /* of the same region, in reading order */
};

struct region {
	const struct run *runs;
	int area;
	int left, top, right, bottom; /* the last two are just outside it */
};

struct regions {
	struct region *all; /* in reading order */
	int count;
	struct run *runs;
};

#define REGION_FOR_EACH(at, region)                                        \
	for (const struct run *run = (region)->runs; run; run = run->next) \
		for (int(at) = run->from; (at) < run->to; (at)++)

/* Of the pixels that are not 0. Corners do not connect. */
void regions_init(struct regions *regions, const struct look *look, const uint8_t *mask);
void regions_finish(struct regions *regions);

struct shade region_shade(const struct region *region, const struct look *look);
float region_mean(const struct region *region, const float *plane);
void region_fill(const struct region *region, uint8_t *mask, uint8_t value);
/* The share of its pixels at which `mask` has that value. */
float region_share(const struct region *region, const uint8_t *mask, uint8_t value);

/* Sets every pixel within `reach` of a set one, across or down, to 1. */
void mask_grow(const struct look *look, uint8_t *mask, int reach);
