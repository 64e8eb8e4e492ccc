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
			ramp(0.01F, 0.025F, standing.values[i] - 0.7F * lying.values[i]);
	wash_blur(easel->pool, standing, 3, 2);
	wash_drop(easel->pool, lying);
	return standing;
}

/* How much a place looks like road that the map has missed: low, dull, level and near the rest. */
static struct wash find_likely(struct easel *easel, struct wash standing)
{
	struct wash *washes = easel->washes, crowded = wash_blurred(easel->pool, standing, 16, 4);
	struct wash likely = wash_blurred(easel->pool, washes[GROUND], 70, 12);
	for (int y = 0, at = 0; y < likely.height; y++) {
		float low =
			ramp(5 * easel->unit, 60 * easel->unit, y * easel->step - easel->horizon);
		for (int x = 0; x < likely.width; x++, at++) {
			float own = washes[LUMA].values[at];
			float vivid = rgb_distance(easel_colour(easel, RED, at),
						   (struct rgb){ own, own, own });
			likely.values[at] =
				low * ramp(0, 0.38F, likely.values[at]) *
				ramp(0.4F, 0.12F,
				     fclamp(crowded.values[at], standing.values[at], 1)) *
				ramp(0.13F, 0.065F, vivid) * ramp(0.02F, 0.1F, own) *
				(1 - washes[FOLIAGE].values[at]);
		}
	}
	wash_blur(easel->pool, likely, 4, 1);
	wash_drop(easel->pool, crowded);
	return likely;
}

/* How much of the way down from a place is taken up by wheels and legs, or the dark beneath a car.
 */
static struct wash find_propped(struct easel *easel, struct wash standing)
{
	struct wash luma = easel->washes[LUMA], propped = wash_new(easel->pool);
	struct wash darkest = wash_blurred(easel->pool, luma, 3, 0);
	for (int at = wash_count(luma) - luma.width - 1; at >= 0; at--) {
		int below = at + luma.width;
		darkest.values[at] = fclamp(darkest.values[below] + 0.002F, 0, darkest.values[at]);
		propped.values[at] = fclamp(standing.values[at], propped.values[below] - 0.015F, 1);
	}
	for (int at = 0; at < wash_count(luma); at++)
		propped.values[at] =
			0.5F * propped.values[at] +
			0.5F * ramp(0.6F, 0.2F,
				    (darkest.values[at] + 0.02F) / (luma.values[at] + 0.02F));
	wash_blur(easel->pool, propped, 8, 1);
	wash_drop(easel->pool, darkest);
	return propped;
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
	return ramp(0.05F, 0.18F, rgb_contrast(own, road) * (own.b > road.b ? 0.2F : 1));
}

/* Ground reaches the foot of the picture, past posts and kerbs. A small patch that does not is the
 * door of a car. */
static void drop_islands(struct easel *easel)
{
	struct wash ground = easel->washes[GROUND], gaps = wash_new(easel->pool);
	struct wash cost = wash_blurred(easel->pool, ground, 50, 10);
	for (int i = 0; i < wash_count(ground); i++) {
		gaps.values[i] = 0.1F * ramp(0.6F, 0.3F, ground.values[i]);
		bool sure = i >= 0.92F * wash_count(ground) || cost.values[i] > 0.65F;
		cost.values[i] = sure ? 0 : 1 - easel->washes[MARKED].values[i];
	}
	travel(cost, gaps, gaps, (struct steps){ 0 });
	for (int i = 0; i < wash_count(ground); i++)
		ground.values[i] *= ramp(1, 0.8F, cost.values[i] - easel->wild);
	wash_drop(easel->pool, cost);
	wash_drop(easel->pool, gaps);
}

/* Pavements and shaded road lie beyond the snow's edge: below eye level, with nothing upright on
 * the way. It uses up `across` and `down`. */
static void find_slush(struct easel *easel, struct wash standing, struct wash propped,
		       struct wash across, struct wash down)
{
	struct wash *washes = easel->washes, slush = washes[SLUSH];
	struct wash around = wash_blurred(easel->pool, washes[LUMA], 8, 10);
	struct rgb tint = usual_tint(easel);
	for (int i = 0; i < wash_count(slush); i++) {
		slush.values[i] = washes[GROUND].values[i] > 0.7F ? 0 : 1;
		float hindrance = 0.35F * standing.values[i] + 0.12F * propped.values[i] +
				  0.05F * foreignness(easel_colour(easel, RED, i), tint);
		across.values[i] = 1.1F * across.values[i] + 0.3F * hindrance;
		down.values[i] = 0.4F * down.values[i] + hindrance;
	}
	travel(slush, across, down, (struct steps){ 0.006F, 0.075F, 0.01F });
	for (int y = 0, at = 0; y < slush.height; y++) {
		float low = ramp(0, 40 * easel->unit, y * easel->step - easel->horizon);
		for (int x = 0; x < slush.width; x++, at++)
			slush.values[at] = low * ramp(1, 0.2F, slush.values[at]) *
					   ramp(0.8F, 0.24F, standing.values[at]) *
					   (1 - washes[FOLIAGE].values[at]) *
					   ramp(0.45F, 0.8F,
						(washes[LUMA].values[at] + 0.02F) /
							(around.values[at] + 0.02F));
	}
	wash_drop(easel->pool, around);
}

/* The ground may be wrong close to its edge, and wherever something stands. */
static void find_doubt(struct easel *easel, struct wash standing)
{
	struct wash *washes = easel->washes,
		    open = wash_blurred(easel->pool, washes[GROUND], 12, 14);
	for (int i = 0; i < wash_count(open); i++)
		washes[DOUBT].values[i] = (1 - easel->wild) * ramp(0, 0.1F, open.values[i]) *
					  (1 - washes[ROOF].values[i]) *
					  fclamp(ramp(1, 0.7F, open.values[i]),
						 0.7F * ramp(0.3F, 0.8F, standing.values[i]), 1);
	wash_drop(easel->pool, open);
}

void settle_ground(struct easel *easel)
{
	struct wash *washes = easel->washes, ground = washes[GROUND];
	struct wash across = travel_edges(easel, 1), down = travel_edges(easel, ground.width);
	struct wash standing = find_standing(easel, across, down);
	struct wash likely = find_likely(easel, standing), propped = find_propped(easel, standing);
	travel_discount(easel, across);
	travel_discount(easel, down);
	struct wash level = wash_blurred(easel->pool, ground, 5, 3), things = wash_new(easel->pool);
	struct rgb tint = usual_tint(easel);
	for (int i = 0; i < wash_count(ground); i++) {
		float inner = ramp(0.55F, 0.95F, level.values[i]);
		float mapped = ramp(0.5F, 0.9F, ground.values[i]);
		float stands = ramp(0.4F, 1.2F, standing.values[i]);
		float foreign = foreignness(easel_colour(easel, RED, i), tint);
		float road = likely.values[i] * unit_clamp(1 - 0.7F * foreign - propped.values[i]);
		level.values[i] = lerp(1.5F * (1 - road) + 0.2F,
				       0.35F * (1 - inner) + 0.6F * stands + 0.3F * foreign +
					       0.2F * propped.values[i],
				       mapped);
		things.values[i] = lerp(0.06F + 0.6F * road, 1.1F - 0.7F * stands, mapped);
		level.values[i] *= 1 - washes[MARKED].values[i];
	}
	travel(level, across, down, (struct steps){ 0.004F, 0.02F, 0.006F });
	travel(things, across, down, (struct steps){ 0.03F, 0.02F, 0.008F });
	for (int i = 0; i < wash_count(ground); i++) {
		float lead = things.values[i] - level.values[i];
		ground.values[i] = fclamp(
			ramp(-0.15F, 0.15F, lead),
			easel->wild * ground.values[i] * ramp(0.6F, 0.2F, standing.values[i]), 1);
	}
	drop_islands(easel);
	find_slush(easel, standing, propped, across, down);
	find_doubt(easel, standing);
	const struct wash used[] = { across, down, standing, likely, propped, level, things };
	for (size_t i = 0; i < LENGTH(used); i++)
		wash_drop(easel->pool, used[i]);
}
