/* The search for the sky, shared by its steps. */
#pragma once

#include "photo/survey.h"

#define CELL 8 /* pixels; the expected colour is kept for squares of this size */

struct patch {
	struct shade shade;
	float edge;  /* its mean */
	float rim;   /* the share of its outline beyond which there is less blue */
	float built; /* its mean */
	float ruled; /* roughly, the share of its outline that is straight */
	float score; /* as a seed */
	bool sky;
};

struct sky {
	const struct survey *survey;
	const struct look *look;
	struct regions regions;
	struct patch *patches;
	uint8_t *mask;
	uint8_t *ruled;  /* at or beside a straight line */
	float *standing; /* upright contrast nearby */
	int columns, rows;
	struct shade *expected; /* for each cell */
	float *far;             /* from the cell to known sky, in cells */
};

/* Carries the colour of the sky known so far to every cell, from the nearest, sideways by choice.
 */
void sky_expect(struct sky *sky);
/* Adds to `mask`. */
void sky_take_clouds(struct sky *sky);
/* These three mark the map. */
void sky_reach_edges(struct sky *sky);
void sky_look_through_twigs(struct sky *sky);
void sky_take_islands(struct sky *sky);

static inline int sky_cell_at(const struct sky *sky, int at)
{
	return at / sky->look->width / CELL * sky->columns + at % sky->look->width / CELL;
}

/* Cloud and haze are paler than the sky beside them, and keep its blue. Walls lose it. */
static inline float sky_mismatch(struct shade seen, struct shade expected, float cloud)
{
	static const struct shade white = { 240, 0, -4 };
	float paler = fclamp(
		(seen.light - expected.light) / fmost(white.light - expected.light, 20), 0, cloud);
	return shade_distance(seen, shade_mix(expected, white, paler));
}
