/* Plans the snow on the ground and the roofs, and the shape of its surface. */
#include <math.h>

#include "winter/easel.h"

/* A guided filter moves the map's outline to the photo's own edges. */
static void fit_blanket(struct easel *easel)
{
	enum { RADIUS = 2 };
	struct wash *washes = easel->washes, luma = washes[LUMA], mean = washes[NEARBY];
	struct wash base = washes[LIE_BASE] = wash_new(easel->pool);
	struct wash slope = washes[LIE_SLOPE] = wash_new(easel->pool),
		    square = wash_new(easel->pool);
	for (int i = 0; i < wash_count(luma); i++) {
		base.values[i] = washes[GROUND].values[i] + washes[ROOF].values[i];
		slope.values[i] = base.values[i] * luma.values[i];
		square.values[i] = luma.values[i] * luma.values[i];
	}
	wash_blur(easel->pool, base, RADIUS, RADIUS);
	wash_blur(easel->pool, slope, RADIUS, RADIUS);
	wash_blur(easel->pool, square, RADIUS, RADIUS);
	for (int i = 0; i < wash_count(luma); i++) {
		float variance = fmost(square.values[i] - mean.values[i] * mean.values[i], 0);
		slope.values[i] =
			(slope.values[i] - base.values[i] * mean.values[i]) / (variance + 0.002F);
		base.values[i] -= slope.values[i] * mean.values[i];
	}
	wash_blur(easel->pool, slope, 2, 1);
	wash_blur(easel->pool, base, 2, 1);
	wash_drop(easel->pool, square);
}

/* The photo's own light and shade are kept, faintly; and less light reaches the foot of a wall. */
static void shade_blanket(struct easel *easel)
{
	struct wash *washes = easel->washes, any = washes[LUMA];
	struct wash relief = washes[RELIEF] = wash_new(easel->pool);
	struct wash open = wash_new(easel->pool);
	for (int i = 0; i < wash_count(open); i++)
		open.values[i] = fmost(washes[GROUND].values[i], washes[SLUSH].values[i]);
	wash_blur(easel->pool, open, 8, 6);
	struct wash roof = wash_blurred(easel->pool, washes[ROOF], 2, 2);
	struct wash wear = wash_blurred(easel->pool, washes[LUMA], 3, 1);
	/* A view has no drifts to catch the light, and its snow would be as blue as the road. */
	float gleam = 0.17F * easel->map->view * (1 - easel->map->dark);
	for (int y = 0, at = 0; y < any.height; y++)
		for (int x = 0; x < any.width; x++, at++) {
			float own = (wear.values[at] - washes[MEAN].values[at]) /
				    (washes[DEVIATION].values[at] + 0.015F);
			float shelter =
				lerp(ramp(1, 0.3F, open.values[at]), 0, washes[ROOF].values[at]);
			/* On a roof it has thickness, and so is shaded along its lower edge. */
			float lip = fclamp(wash_at(roof, x, y - 1) - wash_at(roof, x, y + 3), -0.3F,
					   1) *
				    washes[ROOF].values[at];
			relief.values[at] = 0.7F + gleam - 0.36F * lip +
					    (0.09F + 0.2F * washes[CAR].values[at]) * own /
						    (1 + 0.5F * fabsf(own)) +
					    0.25F * (washes[MEAN].values[at] - 0.4F) -
					    0.22F * shelter + 0.1F * washes[ROOF].values[at];
		}
	wash_drop(easel->pool, roof);
	wash_drop(easel->pool, wear);
	wash_drop(easel->pool, open);
}

/* Among plumb lines, what passes for a roof is a parapet, and what may be level is not. */
static void bare_walls(struct easel *easel)
{
	struct wash *washes = easel->washes, plumb = survey_plumb_lines(easel);
	wash_blur(easel->pool, plumb, 9, 4);
	for (int i = 0; i < wash_count(plumb); i++) {
		float wall = ramp(0.1F, 0.3F, plumb.values[i]) * (1 - washes[NO_WALL].values[i]) *
			     (1 - washes[SKY_EDGE].values[i]);
		washes[ROOF].values[i] *= 1 - 0.62F * wall;
		washes[SLUSH].values[i] *= 1 - 0.7F * wall;
	}
	wash_drop(easel->pool, plumb);
}

/* Overhead, a dusting needs sky or a roof beside it. Elsewhere it would be a spray on a wall, or
 * under a balcony. */
static void bare_undersides(struct easel *easel)
{
	struct wash *washes = easel->washes, open = wash_new(easel->pool);
	for (int i = 0; i < wash_count(open); i++)
		open.values[i] =
			washes[ROOF].values[i] + washes[SKY].values[i] + washes[GROUND].values[i];
	wash_blur(easel->pool, open, 10, 10);
	for (int y = 0, at = 0; y < open.height; y++) {
		float high = (1 - easel->wild) *
			     ramp(0, 40 * easel->unit, easel->horizon - y * easel->step);
		for (int x = 0; x < open.width; x++, at++)
			washes[SLUSH].values[at] *=
				lerp(1,
				     ramp(0.05F, 0.25F, open.values[at]) *
					     ramp(0.08F, 0.2F,
						  washes[MEAN].values[at] + 0.3F * open.values[at]),
				     high);
	}
	wash_drop(easel->pool, open);
}

/* The ground may be wrong close to its edge. In the middle of a road, the doubt is only a shadow.
 */
static void find_doubt(struct easel *easel)
{
	struct wash *washes = easel->washes, open = wash_blurred(easel->pool, washes[GROUND], 8, 8);
	struct wash wide = wash_blurred(easel->pool, washes[GROUND], 20, 14);
	for (int i = 0; i < wash_count(open); i++)
		washes[DOUBT].values[i] =
			fmost(washes[DOUBT].values[i] *
				      lerp(ramp(1, 0.85F, wide.values[i]), 1, easel->wild),
			      0.7F * ramp(0, 0.1F, open.values[i]) *
				      ramp(1, 0.6F, open.values[i])) *
			(1 - washes[ROOF].values[i]);
	wash_drop(easel->pool, wide);
	wash_drop(easel->pool, open);
}

/* A car is under deep snow or none, since a dusting would pick out its reflections. */
static void cover_cars(struct easel *easel)
{
	struct wash *washes = easel->washes, car = washes[CAR];
	wash_blur(easel->pool, car, 3, 3);
	struct wash top = wash_new(easel->pool);
	for (int i = 0; i < wash_count(car); i++)
		top.values[i] =
			fmost(washes[ROOF].values[i],
			      0.4F * washes[SLUSH].values[i] * (1 - washes[GROUND].values[i]));
	wash_blur(easel->pool, top, 2, 1);
	for (int i = 0; i < wash_count(car); i++) {
		float share = car.values[i] = ramp(0.1F, 0.6F, car.values[i]);
		washes[ROOF].values[i] =
			lerp(washes[ROOF].values[i], ramp(0.35F, 0.8F, top.values[i]), share);
		washes[SLUSH].values[i] *= 1 - share;
		washes[RIME].values[i] *= 1 - 0.8F * share;
	}
	wash_drop(easel->pool, top);
}

/* Below its crest, a car's windows and dark gaps show. Or a row of them would be one cloud. */
static void part_cars(struct easel *easel)
{
	struct wash *washes = easel->washes, top = washes[ROOF];
	for (int y = 0, at = 0; y < top.height; y++)
		for (int x = 0; x < top.width; x++, at++) {
			float mean = washes[MEAN].values[at];
			float dark = ramp(0.03F, -0.12F,
					  (washes[NEARBY].values[at] - mean) / (mean + 0.1F));
			float below = (wash_at(top, x, y - 3) + wash_at(top, x, y - 5)) / 2;
			washes[DOUBT].values[at] +=
				washes[CAR].values[at] * top.values[at] * dark * below;
		}
}

/* A kerb shows through the snow, but grass and gravel would make it look like static. What shines
 * on a car is no part of its shape either. */
static void find_smother(struct easel *easel)
{
	struct wash *washes = easel->washes, rough = washes[SMOTHER] = wash_new(easel->pool);
	for (int y = 0, at = 0, step = easel->step; y < rough.height; y++)
		for (int x = 0; x < rough.width; x++, at++)
			rough.values[at] =
				washes[GROUND].values[at] *
				fleast(fabsf(easel_luma(easel, x * step, y * step) -
					     easel_luma(easel, (x + 1) * step, y * step)) /
					       (washes[NEARBY].values[at] + 0.15F),
				       0.25F);
	wash_blur(easel->pool, rough, 6, 4);
	for (int i = 0; i < wash_count(rough); i++)
		rough.values[i] =
			fmost(washes[CAR].values[i], (easel->map->outdoors || easel->map->unsure) *
							     ramp(0.04F, 0.11F, rough.values[i]));
}

void plan_blanket(struct easel *easel)
{
	if (easel->map->outdoors) {
		bare_walls(easel);
		cover_cars(easel);
		bare_undersides(easel);
		find_doubt(easel);
		part_cars(easel);
	}
	find_smother(easel);
	fit_blanket(easel);
	shade_blanket(easel);
}
