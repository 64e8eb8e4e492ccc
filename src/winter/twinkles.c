/* Fairy lights hang in a few of a street's own trees and shrubs. */
#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "winter/light.h"

enum { MOST_TREES = 3 };

/* A new wash: 1 well within sure foliage, and clear of the sky. Trunks are grey, and far hills
 * blue. */
static struct wash find_crowns(struct easel *easel)
{
	struct wash *washes = easel->washes, crowns = wash_new(easel->pool);
	for (int i = 0; i < wash_count(crowns); i++)
		crowns.values[i] = ramp(0.65F, 0.95F, washes[FOLIAGE].values[i]) *
				   fmost(easel->map->view,
					 ramp(0.005F, 0.03F,
					      washes[GREEN].values[i] - washes[BLUE].values[i])) *
				   unit_clamp(washes[FROST].values[i] - washes[SKY].values[i] -
					      washes[BANK].values[i] - washes[HEAP].values[i]);
	wash_blur(easel->pool, crowns, 2, 2);
	return crowns;
}

/* A new wash. A tree is best if a ladder would reach it, it stands apart, and it has no light. */
static struct wash weigh_trees(struct easel *easel, struct wash crowns)
{
	struct wash worth = wash_blurred(easel->pool, crowns, 9, 9);
	struct wash wood = wash_blurred(easel->pool, crowns, 40, 20);
	float side = REFERENCE_SIDE * easel->unit;
	float eye = fleast(easel->horizon, easel->frame.y + 0.85F * easel->frame.height);
	for (int y = 0, at = 0; y < worth.height; y++)
		for (int x = 0; x < worth.width; x++, at++) {
			struct point in = easel_inside(easel, x * easel->step, y * easel->step);
			float high = (eye - y * easel->step) / side;
			worth.values[at] =
				(ramp(0.4F, 0.9F, worth.values[at]) - 0.3F * wood.values[at]) *
				ramp(0.6F, 0.15F, high) * ramp(-0.35F, 0.05F, high) *
				ramp(0.05F * side, 0.25F * side, in.x) *
				ramp(0, 0.15F * side, in.y) *
				(1 - 0.4F * unit_clamp(easel->washes[WARMTH].values[at]));
			if (easel->tree.height > 0)
				worth.values[at] *= ramp(0.25F * side, 0.4F * side,
							 fabsf(x * easel->step - easel->tree.x));
			if (easel->lantern.half > 0)
				worth.values[at] *= ramp(0.12F * side, 0.25F * side,
							 fabsf(x * easel->step - easel->lantern.x));
		}
	wash_drop(easel->pool, wood);
	return worth;
}

/* Whether leaves reach nearly all the way from one pixel to another. */
static bool is_one_tree(const struct easel *easel, struct wash crowns, struct point from,
			struct point to)
{
	enum { PROBES = 12 };
	float gaps = 0;
	for (int i = 1; i <= PROBES; i++)
		gaps += wash_between(crowns, lerp(from.x, to.x, (float)i / PROBES) / easel->step,
				     lerp(from.y, to.y, (float)i / PROBES) / easel->step) < 0.5F;
	return gaps <= 1 && wash_between(crowns, to.x / easel->step, to.y / easel->step) > 0.7F;
}

/* In a wood, the lights themselves make the shape of a tree. */
static void dress_tree(struct easel *easel, struct wash crowns, struct point middle)
{
	float gap = 19 * easel->unit;
	for (int row = -13; row <= 13; row++)
		for (int column = -10; column <= 10; column++) {
			uint64_t place = (uint64_t)(row + 13) * 32 + (column + 10) + (int)middle.x;
			float u = column + 0.5F * (row & 1) + 0.9F * (noise_at(141, place) - 0.5F);
			float v = row + 0.9F * (noise_at(142, place) - 0.5F);
			struct point at = { middle.x + u * gap, middle.y + 0.87F * v * gap };
			float out = hypotf(u / (8 + 0.2F * v), v / 12.5F);
			/* They hang on the boughs, and not in the shadows between them. */
			float proud = (easel_at(easel, NEARBY, at.x, at.y) -
				       easel_at(easel, MEAN, at.x, at.y)) /
				      (easel_at(easel, DEVIATION, at.x, at.y) + 0.02F);
			if (noise_at(143, place) >
				    ramp(1.1F, 0.6F, out) * ramp(-1.2F, 0.4F, proud) ||
			    !is_one_tree(easel, crowns, middle, at))
				continue;
			struct hung_bulb bulb = { at, 0.5F + 0.4F * noise_at(144, place) };
			g_array_append_val(easel->trim, bulb);
			add_warmth(easel, at, (struct point){ 2.6F * gap, 2.6F * gap },
				   0.6F * easel->palette.lamps);
		}
}

void plan_twinkles(struct easel *easel)
{
	struct wash crowns = find_crowns(easel), worth = weigh_trees(easel, crowns);
	float apart = 300 * easel->unit / easel->step;
	for (int tree = 0; tree < MOST_TREES; tree++) {
		int best = 0;
		for (int i = 0; i < wash_count(worth); i++)
			best = worth.values[i] > worth.values[best] ? i : best;
		if (worth.values[best] < 0.3F)
			break;
		int x = best % worth.width, y = best / worth.width;
		dress_tree(easel, crowns, (struct point){ x * easel->step, y * easel->step });
		for (int i = 0; i < wash_count(worth); i++)
			worth.values[i] *=
				ramp(0.8F * apart, 1.6F * apart, abs(i % worth.width - x));
	}
	wash_drop(easel->pool, worth);
	wash_drop(easel->pool, crowns);
}
