/* Which flakes there are, from fine far snow to blurs before the viewer's nose. */
#pragma once

#include "pack/pack.h"

struct flake_look {
	float diameter; /* pixels */
	float blur;     /* 0 in focus, up to 1 */
	float opacity;
	int variant; /* which colour or picture */
	int rank;    /* among the sizes, from the smallest */
};

/* How flakes are drawn. Each of `sizes` x `variants` kinds gets a sheet. */
struct flake_painter {
	int sizes, variants;
	struct sheet (*paint)(const void *data, struct pack *pack, struct flake_look look);
	const void *data;
};

/* A bar is as wide as a whole screen, and seen from as far, but its short side would make dust of
 * the flakes. There they are larger, faster and fewer, by these factors. */
struct flake_scale {
	float size, speed, count;
};

/* The most that a screen enlarges them. */
float flake_zoom(struct view view);
struct flake_scale flake_scale_for(struct view view, const struct scene_snow *snow);
int flake_scale_count(struct flake_scale scale, int flakes);

/* Soft dots, white or in the scene's colours. On a `pale` backdrop white ones are shaded. */
struct flake_painter round_flakes(const struct scene_snow *snow, bool pale);
void pack_flake_kinds(struct pack *pack, const struct scene_snow *snow,
		      const struct flake_painter *painter);
