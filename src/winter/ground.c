/*
 * Settles where the ground ends. The map stops short of feet and wheels in one place, and runs over
 * them in another. So the ground and the things on it each spread from where they are certain, at a
 * cost for every edge that they cross, and the cheaper takes the place. Ground spreads best
 * sideways, and things spread best downwards.
 */
#include <math.h>

#include "winter/travel.h"

/* Perspective draws out sideways all that lies on the ground. Edges that it has spared stand. */
static struct wash find_standing(struct easel *easel, struct wash across, struct wash down)
{
	struct wash standing = wash_blurred(easel->pool, across, 1, 2);
	struct wash lying = wash_blurred(easel->pool, down, 1, 2);
	for (int i = 0; i < wash_count(standing); i++)
		standing.values[i] =
			ramp(0.01F, 0.07F, standing.values[i] - 0.7F * lying.values[i]);
	wash_blur(easel->pool, standing, 3, 2);
	wash_drop(easel->pool, lying);
	return standing;
}

/* How much a place looks like road that the map has missed: low, dull, level and near the rest. */
static void find_likely(struct easel *easel, struct wash standing, struct wash likely)
{
	struct wash *washes = easel->washes, crowded = wash_blurred(easel->pool, standing, 6, 4);
	struct wash near = wash_blurred(easel->pool, washes[GROUND], 50, 12);
	for (int y = 0, at = 0; y < likely.height; y++) {
		float low =
			ramp(5 * easel->unit, 60 * easel->unit, y * easel->step - easel->horizon);
		for (int x = 0; low > 0 && x < likely.width; x++) {
			at = y * likely.width + x;
			float own = washes[LUMA].values[at];
			float vivid = rgb_distance(easel_colour(easel, RED, at),
						   (struct rgb){ own, own, own });
			likely.values[at] =
				low * ramp(0.03F, 0.25F, near.values[at]) *
				ramp(0.4F, 0.12F, fmaxf(crowded.values[at], standing.values[at])) *
				ramp(0.13F, 0.07F, vivid) * ramp(0.03F, 0.12F, own) *
				(1 - washes[FOLIAGE].values[at]);
		}
	}
	wash_blur(easel->pool, likely, 4, 1);
	wash_drop(easel->pool, near);
	wash_drop(easel->pool, crowded);
}

/* The ground's mean colour, at a luma of 1. */
static struct rgb usual_tint(const struct easel *easel)
{
	struct wash ground = easel->washes[GROUND];
	struct rgb sum = { 1, 1, 1 };
	for (int i = 0; i < wash_count(ground); i++) {
		struct rgb own = rgb_scale(easel_colour(easel, RED, i), ground.values[i]);
		sum = (struct rgb){ sum.r + own.r, sum.g + own.g, sum.b + own.b };
	}
	return rgb_scale(sum, 1 / rgb_luma(sum));
}

/* Shade makes a road darker and bluer, but neither redder nor vivid. */
static float foreignness(struct rgb own, struct rgb tint)
{
	struct rgb road = rgb_scale(tint, rgb_luma(own));
	return ramp(0.05F, 0.18F, rgb_contrast(own, road) * (own.b > road.b ? 0.45F : 1));
}

void settle_ground(struct easel *easel)
{
	struct wash *washes = easel->washes, ground = washes[GROUND], dust = washes[DUST];
	struct wash across = travel_edges(easel, 1), down = travel_edges(easel, ground.width);
	struct wash standing = find_standing(easel, across, down);
	find_likely(easel, standing, dust);
	travel_discount(easel, across);
	travel_discount(easel, down);
	struct wash level = wash_blurred(easel->pool, ground, 5, 7), things = wash_new(easel->pool);
	struct rgb tint = usual_tint(easel);
	for (int i = 0; i < wash_count(ground); i++) {
		float inner = ramp(0.55F, 0.95F, level.values[i]);
		float mapped = ramp(0.5F, 0.9F, ground.values[i]);
		float stands = ramp(0.2F, 0.6F, standing.values[i]);
		float foreign = foreignness(easel_colour(easel, RED, i), tint);
		dust.values[i] *= 1 - 0.7F * foreign;
		level.values[i] =
			lerp(1.5F, 0.35F * (1 - inner) + 0.6F * stands + 0.45F * foreign, mapped);
		things.values[i] =
			lerp(0.06F + 0.5F * dust.values[i], 1.1F - 0.7F * stands, mapped);
	}
	travel(level, across, down, (struct steps){ 0.004F, 0.02F, 0.006F });
	travel(things, across, down, (struct steps){ 0.03F, 0.02F, 0.008F });
	for (int i = 0; i < wash_count(ground); i++) {
		/* The lead jumps at an edge. Where there is none to stop at, snow thins out slowly.
		 */
		float lead = things.values[i] - level.values[i];
		ground.values[i] = fclamp(
			ramp(-0.1F, 0.3F, lead),
			easel->wild * ground.values[i] * ramp(0.6F, 0.2F, standing.values[i]), 1);
		/* What may be either gets a dusting, so that it looks trodden and not cut out. */
		dust.values[i] = fclamp(dust.values[i] * lerp(dust.values[i], 1,
							      ramp(0.12F, 0.4F, things.values[i])),
					ramp(-0.22F, 0.25F, lead), 1);
	}
	const struct wash used[] = { across, down, standing, level, things };
	for (size_t i = 0; i < LENGTH(used); i++)
		wash_drop(easel->pool, used[i]);
}
