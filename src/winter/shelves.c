/* Many bright, level bands are no shelves: courses of brick, dappled sun, a collar or a belt. */
#include <math.h>

#include "winter/light.h"

/* Nor is the shine on a coat, a car's door or a pane of glass. */
static void leave_out_figures(struct easel *easel)
{
	struct wash shelf = easel->washes[SHELF],
		    near = wash_blurred(easel->pool, easel->washes[NO_WALL], 2, 2);
	for (int i = 0; i < wash_count(shelf); i++)
		shelf.values[i] *= ramp(0.5F, 0.15F, near.values[i]);
	wash_drop(easel->pool, near);
}

/* How often the light turns on the way down a wall tells courses from a sill. */
static void leave_out_courses(struct easel *easel)
{
	struct wash shelf = easel->washes[SHELF];
	struct wash turns = wash_new(easel->pool);
	for (int y = 1, at = shelf.width; y < shelf.height; y++)
		for (int x = 0; x < shelf.width; x++, at++)
			turns.values[at] =
				fabsf(ramp(0.03F, 0.08F, shelf.values[at]) -
				      ramp(0.03F, 0.08F, shelf.values[at - shelf.width]));
	wash_blur(easel->pool, turns, 14, 22);
	for (int i = 0; i < wash_count(shelf); i++)
		shelf.values[i] *= ramp(0.19F, 0.11F, turns.values[i]);
	wash_drop(easel->pool, turns);
}

/* A line of small, pale letters is a bright band too, but one that flickers along its length. */
static void leave_out_writing(struct easel *easel)
{
	struct wash rime = easel->washes[RIME], luma = easel->washes[LUMA];
	struct wash flicker = wash_new(easel->pool);
	for (int i = 1; i < wash_count(luma) - 1; i++)
		flicker.values[i] =
			fabsf(luma.values[i - 1] + luma.values[i + 1] - 2 * luma.values[i]) /
			(easel->washes[NEARBY].values[i] + 0.15F);
	wash_blur(easel->pool, flicker, 6, 1);
	for (int i = 0; i < wash_count(luma); i++)
		rime.values[i] *= ramp(0.2F, 0.09F, flicker.values[i]);
	wash_drop(easel->pool, flicker);
}

void thin_shelves(struct easel *easel)
{
	leave_out_courses(easel);
	leave_out_figures(easel);
	leave_out_writing(easel);
}
