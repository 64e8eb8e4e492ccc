/* The fallen layer: a picture of the pile, kept in ordinary memory and redrawn where it changes. */
#pragma once

#include "render/damage.h"
#include "render/layer.h"
#include "render/shade.h"
#include "sim/sim.h"

struct fallen {
	struct view view;
	uint32_t *pixels; /* see line_number() */
	size_t size;
	struct damage present; /* lines that are not all transparent */
	/* Holds every line that has ever changed. It begins as where snow can lie, so it should
	 * never have to grow. */
	struct rect extent;
	struct shader *shader;

	int chunk_side, chunk_columns;
	struct rect *pending; /* by chunk: the upright area to shade again */
	int waiting_count, *waiting;

	struct rect glints[GLINTS]; /* upright, as they were drawn */
	int glint_frames[GLINTS];
};

struct fallen *fallen_create(const struct sim *sim);
/* `old` must be up to date, and have the same view. */
struct fallen *fallen_copy(const struct sim *sim, const struct fallen *old);
void fallen_destroy(struct fallen *fallen);

/* Has the next update shade whatever differs between two piles of one size, or with `old` NULL,
 * all of `sim`'s. */
void fallen_compare(struct fallen *fallen, const struct sim *sim, const struct pile *old);
/* Fills a new one from the lines that the stage brings, for a pile that is as staged. */
void fallen_load(struct fallen *fallen, const struct sim *sim);
/* Takes the pile's changes, and adds the lines whose pixels now differ to each of `stale`.
 * Returns whether there are any. */
bool fallen_update(struct fallen *fallen, const struct sim *sim, const struct damage *stale,
		   int stale_count);
