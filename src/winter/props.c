/* Finds room before a street for the things that are stood in it. */
#include <math.h>

#include "winter/easel.h"

/* What one would spoil at each place: a name above all, then a shop, a window, a spire or a
 * passer-by, and by night whatever is lit. A thin, level band of strokes on a wall may be a name
 * that was missed. */
static struct wash weigh_losses(struct easel *easel)
{
	struct wash *washes = easel->washes, losses = wash_new(easel->pool);
	for (int y = 0, at = 0; y < losses.height; y++)
		for (int x = 0; x < losses.width; x++, at++)
			losses.values[at] =
				easel_stroke(easel, x * easel->step, y * easel->step) *
				unit_clamp(1 - washes[FROST].values[at] -
					   washes[SKY_EDGE].values[at] - washes[GROUND].values[at] -
					   washes[CAR].values[at] - washes[BANK].values[at]);
	struct wash busy = wash_blurred(easel->pool, losses, 24, 2);
	struct wash aloft = wash_blurred(easel->pool, washes[SKY], 16, 4);
	for (int y = 0, at = 0; y < losses.height; y++)
		for (int x = 0; x < losses.width; x++, at++) {
			float band = busy.values[at] -
				     fmost(wash_at(busy, x, y - 9), wash_at(busy, x, y + 9));
			losses.values[at] =
				LOSS_OF_A_NAME *
					fmost(washes[CLEAR].values[at], ramp(0.12F, 0.3F, band)) +
				6 * washes[STRAY].values[at] + 3 * washes[SHOP].values[at] +
				3 * washes[INTERIOR].values[at] +
				4 * ramp(0.35F, 0.6F, aloft.values[at]) *
					unit_clamp(1 - washes[SKY].values[at] -
						   washes[FROST].values[at]) +
				30 * easel->map->dark * ramp(0.35F, 0.6F, washes[LUMA].values[at]) +
				5 * losses.values[at] + 2 * washes[NO_WALL].values[at] -
				(easel->height > easel->width) * washes[CAR].values[at];
			/* Clutter is better hidden, number plate and all. */
			losses.values[at] = lerp(losses.values[at], -1,
						 ramp(0, 0.6F, washes[CLUTTER].values[at]));
		}
	wash_drop(easel->pool, busy);
	wash_drop(easel->pool, aloft);
	return losses;
}

void plan_props(struct easel *easel)
{
	if (easel->dressed && easel->map->street)
		plan_twinkles(easel);
	if (!easel->dressed || !easel->map->outdoors)
		return;
	struct wash losses = weigh_losses(easel);
	plan_screens(easel, losses);
	if (easel->wild < 0.5F)
		plan_lantern(easel, losses);
	plan_street_tree(easel, losses);
	if (easel->wild < 0.5F)
		plan_twinkles(easel);
	wash_drop(easel->pool, losses);
}
