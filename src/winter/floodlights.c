/* Walls that few windows light would be one flat grey. Lamps at their foot shine up them. */
#include <math.h>

#include "winter/light.h"

/* Light falls on whatever is before a wall, too. Left out, that would be a blue blot. But among
 * trees, what passes for a wall is often twigs, which would glare. */
static struct wash find_walls(struct easel *easel)
{
	struct wash *washes = easel->washes, walls = wash_new(easel->pool);
	struct wash trees = wash_blurred(easel->pool, washes[FOLIAGE], 16, 16);
	for (int i = 0; i < wash_count(walls); i++)
		walls.values[i] = washes[BUILT].values[i] + washes[SHOP].values[i];
	wash_blur(easel->pool, walls, 22, 22);
	for (int i = 0; i < wash_count(walls); i++) {
		float before = ramp(0.2F, 0.6F, walls.values[i]) *
			       (1 - washes[SKY].values[i] - washes[GROUND].values[i] -
				washes[CAR].values[i]);
		float twigs = trees.values[i] +
			      0.5F * washes[SKY_EDGE].values[i] * ramp(0, 0.1F, trees.values[i]);
		walls.values[i] = unit_clamp(fmost(washes[BUILT].values[i], before) -
					     washes[ROOF].values[i] - washes[BANK].values[i]) *
				  ramp(0.9F, 0.2F, twigs);
	}
	wash_drop(easel->pool, trees);
	return walls;
}

/* For each place, the share of its column's wall that is under it. A low wall is lit to its top. */
static struct wash find_heights(struct easel *easel, struct wash walls)
{
	struct wash heights = wash_blurred(easel->pool, walls, 14, 0);
	float side = REFERENCE_SIDE * easel->unit / easel->step;
	for (int at = wash_count(heights) - heights.width - 1; at >= 0; at--)
		heights.values[at] += heights.values[at + heights.width];
	for (int at = wash_count(heights) - 1; at >= 0; at--)
		heights.values[at] /= 0.6F * heights.values[at % heights.width] + 0.12F * side;
	return heights;
}

/* How far the walls are without lit windows, and are not orange already. */
static float need_of(const struct easel *easel, struct wash walls)
{
	float area = 1, orange = 0;
	for (int i = 0; i < wash_count(walls); i++) {
		area += walls.values[i];
		orange += walls.values[i] *
			  (easel->washes[RED].values[i] - easel->washes[BLUE].values[i]);
	}
	return ramp(0.16F, 0.04F, lit_area(easel) / (area * easel->step * easel->step)) *
	       ramp(0.35F, 0.1F, orange / area);
}

/* Turns the walls into the light on them. Each beam widens as it rises, and leaves the top in
 * deeper dusk. */
static void shine(struct easel *easel, struct wash walls, float lamps)
{
	struct wash heights = find_heights(easel, walls);
	struct wash lit = wash_blurred(easel->pool, easel->washes[WARMTH], 20, 20);
	wash_blur(easel->pool, walls, 2, 2);
	float spacing = 0.3F * REFERENCE_SIDE * easel->unit / easel->step;
	for (int y = 0, at = 0; y < walls.height; y++)
		for (int x = 0; x < walls.width; x++, at++) {
			float along = fabsf(x - walls.width / 2.0F) / spacing;
			float between = fabsf(2 * (along - (int)along) - 1),
			      height = heights.values[at];
			easel->washes[DIMNESS].values[at] +=
				0.2F * lamps * (1 - easel->wild) *
				ramp(0.1F, 0.9F, height + 0.25F * between) *
				ramp(0, 0.5F, walls.values[at]);
			walls.values[at] =
				1.9F * lamps * ramp(0.3F, 0.9F, walls.values[at]) *
				lerp(0.3F, 1, ramp(0.7F + 2 * height, 0, between)) *
				ramp(1.5F, 0.4F, height) / (1 + 9 * height * height) *
				ramp(0.6F, 0.05F, lit.values[at]) *
				lerp(1, 0.6F, ramp(0.5F, 0.85F, easel->washes[MEAN].values[at]));
		}
	wash_drop(easel->pool, lit);
	wash_drop(easel->pool, heights);
}

void plan_floodlights(struct easel *easel)
{
	float lamps = fleast(easel->palette.lamps, 1) * easel->evening * (1 - easel->map->dark);
	if (lamps <= 0)
		return;
	struct wash *washes = easel->washes, light = find_walls(easel);
	lamps *= need_of(easel, light);
	if (lamps > 0) {
		shine(easel, light, lamps);
		struct wash spill = wash_blurred(easel->pool, light, 14, 12);
		for (int i = 0; i < wash_count(light); i++)
			washes[WARMTH].values[i] +=
				light.values[i] + 2 * spill.values[i] * washes[GROUND].values[i];
		wash_drop(easel->pool, spill);
	}
	wash_drop(easel->pool, light);
}
