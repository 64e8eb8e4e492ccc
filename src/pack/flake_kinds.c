/*
 * Flakes are alike, and differ by their distance. Far ones are many, since the view widens with
 * distance: the number of flakes wider than d falls as 1/d^2. They are also slow and faint. Those
 * many times nearer than the farthest are out of focus, and pass in front of the scene.
 */
#include "pack/flake_kinds.h"

#include <math.h>
#include <stdlib.h>

enum { BLURRED_ABOVE = 11 /* reference pixels */, FOCUS_RANGE = 4 };

/* How many times as long as a usual screen a bar is; else 1. */
static float stretch_of(struct view view)
{
	float ratio = (float)imax(view.width, view.height) / imin(view.width, view.height);
	return ratio >= 2.5F ? ratio * 9 / 16 : 1;
}

float flake_zoom(struct view view)
{
	return fminf(powf(stretch_of(view), 0.75F), 3);
}

struct flake_scale flake_scale_for(struct view view, const struct scene_snow *snow)
{
	float size = fminf(flake_zoom(view), MAX_FLAKE_SIZE / snow->size[1]);
	/* They then cover as much of the screen as on any other. */
	return (struct flake_scale){ size, fminf(sqrtf(size), MAX_FLAKE_SPEED / snow->speed[1]),
				     fminf(stretch_of(view) / (size * size), 1) };
}

int flake_scale_count(struct flake_scale scale, int flakes)
{
	return (int)ceilf(scale.count * flakes);
}

/* The share of flakes that are no nearer than `nearness`, which runs from 0 to 1. */
static float share_beyond(float nearness, float ratio)
{
	if (ratio < 1.01F)
		return nearness;
	return (1 - powf(ratio, -2 * nearness)) / (1 - powf(ratio, -2));
}

static struct flake_look look_at(const struct scene_snow *snow, float size)
{
	float focus = fmaxf(BLURRED_ABOVE, FOCUS_RANGE * snow->size[0]);
	float sharpest = fminf(snow->size[1], 2.2F * snow->size[0]);
	struct flake_look look = { .diameter = size, .opacity = 0.96F };
	if (size < sharpest)
		look.opacity *= 0.12F + 0.88F * size / sharpest;
	if (size > focus) {
		look.blur = fminf(0.2F + logf(size / focus), 1);
		look.opacity *= fmaxf(0.92F * powf(focus / size, 0.95F), 0.2F);
	}
	return look;
}

void pack_flake_kinds(struct pack *pack, const struct scene_snow *snow,
		      const struct flake_painter *painter)
{
	struct flake_kind *kinds =
		calloc((size_t)painter->sizes * painter->variants, sizeof(*kinds));
	if (!kinds) {
		pack->failed = true;
		return;
	}
	float ratio = snow->size[1] / snow->size[0], step = 1.0F / painter->sizes;
	struct flake_scale scale = flake_scale_for(pack->stage.view, snow);
	int kind_count = 0, placed = 0, flakes = flake_scale_count(scale, snow->flakes);
	for (int i = 0; i < painter->sizes; i++) {
		float nearness = (i + 0.5F) * step, size = snow->size[0] * powf(ratio, nearness);
		int upto = (int)lroundf(flakes * share_beyond((i + 1) * step, ratio));
		upto = i + 1 == painter->sizes ? flakes : iclamp(upto, placed, flakes);
		struct flake_look look = look_at(snow, size);
		size *= scale.size;
		look.rank = i;
		look.diameter = stage_pixels(&pack->stage, size);
		for (int v = 0; v < painter->variants && placed + v < upto; v++) {
			struct flake_kind *kind = &kinds[kind_count++];
			look.variant = (placed + v) % painter->variants;
			kind->count = divide_up(upto - placed - v, painter->variants);
			kind->radius = cells_of(size) * 0.75F;
			kind->grains =
				look.blur > 0 ? 0 : iclamp(1 + (int)(size / 4.5F), 1, CELL_FULL);
			for (int end = 0; end < 2; end++) {
				float pace = fclamp(nearness + (end ? 0.12F : -0.12F), 0, 1);
				kind->speed[end] =
					cells_of(lerp(snow->speed[0], snow->speed[1], pace) *
						 scale.speed) /
					TICKS_PER_SECOND;
			}
			kind->sheet = painter->paint(painter->data, pack, look);
		}
		placed = upto;
	}
	pack->stage.flake_kinds = pack_array(pack, kinds, kind_count, sizeof(*kinds));
	free(kinds);
}
