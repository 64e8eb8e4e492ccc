/* Flakes that are pictures, such as leaves. */
#pragma once

#include "loader/figure.h"
#include "stage/flake_kinds.h"

enum { FIGURE_LEVELS = 6 };

struct tumblers {
	const struct builder *builder;
	float largest; /* pixels */
	/* Each picture at the largest size, and then at half the size before. */
	struct figure figures[MAX_FLAKE_PICTURES][FIGURE_LEVELS];
};

/* To be finished even after a failure. */
bool tumblers_init(struct tumblers *tumblers, struct builder *builder);
void tumblers_finish(struct tumblers *tumblers);

struct flake_painter tumblers_painter(const struct tumblers *tumblers);
/* A heap of them, for pack_litter() and then g_free(). */
struct image tumblers_litter(const struct tumblers *tumblers);
