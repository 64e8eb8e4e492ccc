/* Flakes that are pictures, such as leaves. */
#pragma once

#include "loader/figure.h"
#include "pack/flake_kinds.h"

enum { FIGURE_LEVELS = 6 };

struct picture_flakes {
	const struct builder *builder;
	float largest; /* pixels */
	/* Each picture at the largest size, and then at half the size before. */
	struct figure figures[MAX_FLAKE_PICTURES][FIGURE_LEVELS];
};

/* To be finished even after a failure. */
bool picture_flakes_init(struct picture_flakes *flakes, struct builder *builder);
void picture_flakes_finish(struct picture_flakes *flakes);

struct flake_painter picture_flakes_painter(const struct picture_flakes *flakes);
/* A heap of them, for pack_litter() and then g_free(). */
struct image picture_flakes_litter(const struct picture_flakes *flakes);
