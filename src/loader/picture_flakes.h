/* Flakes that are pictures, such as leaves, or shapes such as confetti. */
#pragma once

#include "loader/figure.h"
#include "pack/flake_kinds.h"

enum { FIGURE_LEVELS = 6 };

struct picture_flakes {
	const struct scene_snow *snow;
	float unit, largest; /* pixels: for each of its `size`, and of the figures */
	/* Each picture at the largest size, and then at half the size before. */
	struct figure figures[MAX_FLAKE_PICTURES][FIGURE_LEVELS];
};

/* To be finished even after a failure. */
bool picture_flakes_init(struct picture_flakes *flakes, struct builder *builder,
			 const struct scene_snow *snow);
void picture_flakes_finish(struct picture_flakes *flakes);

int picture_flakes_variants(const struct scene_snow *snow);
/* One of them, centred on the origin, at a `phase` of its sway from 0 to 1. */
void picture_flakes_draw(const struct picture_flakes *flakes, cairo_t *cr, struct flake_look look,
			 float phase);

struct flake_painter picture_flakes_painter(const struct picture_flakes *flakes);
/* A heap of them, for pack_litter() and then g_free(). */
struct image picture_flakes_litter(const struct picture_flakes *flakes);
