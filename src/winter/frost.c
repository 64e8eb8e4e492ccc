/* Plans the snow that follows the photo's own detail: frost on leaves, and rime on small edges. */
#include <math.h>

#include "base/random.h"
#include "winter/easel.h"

static void find_texture(struct easel *easel)
{
	struct wash *washes = easel->washes, luma = washes[LUMA];
	washes[NEARBY] = wash_blurred(easel->pool, luma, 2, 2);
	struct wash mean = washes[MEAN] = wash_blurred(easel->pool, luma, 7, 7);
	struct wash deviation = washes[DEVIATION] = wash_new(easel->pool);
	for (int i = 0; i < wash_count(luma); i++)
		deviation.values[i] = fabsf(luma.values[i] - mean.values[i]);
	wash_blur(easel->pool, deviation, 6, 6);
}

/* Replaces each value by the least, or with `sign` -1 the greatest, within reach along one axis. */
static void erode(struct easel *easel, struct wash wash, int stride, int reach, float sign)
{
	struct wash from = wash_new(easel->pool);
	int count = wash_count(wash);
	for (int i = 0; i < count; i++)
		from.values[i] = sign * wash.values[i];
	for (int by = -reach * stride; by <= reach * stride; by += stride)
		for (int i = imax(-by, 0); i < imin(count, count - by); i++)
			wash.values[i] =
				sign * fclamp(sign * wash.values[i], -1, from.values[i + by]);
	wash_drop(easel->pool, from);
}

/* By day, what faces up is brighter than what is above and below it: sills, bonnets and awnings. */
static void find_shelves(struct easel *easel)
{
	struct wash *washes = easel->washes, luma = washes[LUMA];
	struct wash floor = washes[FLOOR] = wash_blurred(easel->pool, luma, 0, 0);
	struct wash shelf = washes[SHELF] = wash_new(easel->pool);
	erode(easel, floor, floor.width, 3, 1);
	erode(easel, floor, floor.width, 3, -1);
	for (int i = 0; i < wash_count(luma); i++)
		shelf.values[i] = (luma.values[i] - floor.values[i]) / (luma.values[i] + 0.15F);
	erode(easel, shelf, shelf.width, 1, -1);
	erode(easel, shelf, 1, 5, 1);
	erode(easel, shelf, 1, 5, -1);
	wash_blur(easel->pool, shelf, 2, 0);
	wash_blur(easel->pool, floor, 2, 0);
}

/* A rough outline of a tree takes in some sky or wall, which is pale and smooth. */
static void leave_out_blanks(struct easel *easel, struct wash frost)
{
	struct wash *washes = easel->washes, luma = washes[LUMA];
	struct wash busy = wash_blurred(easel->pool, luma, 1, 1);
	for (int i = 0; i < wash_count(busy); i++)
		busy.values[i] = fabsf(busy.values[i] - luma.values[i]);
	wash_blur(easel->pool, busy, 2, 2);
	erode(easel, busy, 1, 2, 1);
	erode(easel, busy, busy.width, 2, 1);
	for (int i = 0; i < wash_count(busy); i++)
		frost.values[i] *=
			1 - ramp(0.012F, 0.004F, busy.values[i]) *
				    ramp(0.3F, 0.5F, washes[BLUE].values[i]) *
				    ramp(0.25F, 0.15F,
					 washes[GREEN].values[i] - washes[BLUE].values[i]);
	wash_drop(easel->pool, busy);
}

/* The map finds only the thick of a tree that stands before a wall. The rest is as green. */
static void take_in_boughs(struct easel *easel, struct wash frost)
{
	struct wash *washes = easel->washes, green = wash_new(easel->pool);
	struct wash near = wash_blurred(easel->pool, washes[FOLIAGE], 30, 24);
	for (int i = 0; i < wash_count(green); i++) {
		struct rgb own = easel_colour(easel, RED, i);
		float scale = 1 / (own.g + 0.1F);
		green.values[i] = ramp(0.05F, 0.16F, (own.g - own.b) * scale) *
				  ramp(-0.05F, 0, (own.g - own.r) * scale) *
				  ramp(0.015F, 0.04F, washes[DEVIATION].values[i] * scale * 0.4F) *
				  ramp(0.7F, 0.5F, own.g) *
				  unit_clamp(1 - washes[CLEAR].values[i] - washes[SHOP].values[i] -
					     washes[CAR].values[i] - washes[GROUND].values[i]);
	}
	wash_blur(easel->pool, green, 2, 2);
	for (int i = 0; i < wash_count(green); i++)
		frost.values[i] =
			fmost(frost.values[i], ramp(0.1F, 0.6F, green.values[i]) *
						       ramp(0.01F, 0.08F, near.values[i]));
	wash_drop(easel->pool, near);
	wash_drop(easel->pool, green);
}

/* Rough brickwork is easily taken for twigs, so what is that red gets less frost. */
static void find_leaves(struct easel *easel)
{
	struct wash *washes = easel->washes, red = wash_new(easel->pool);
	struct wash frost = washes[FROST] = wash_blurred(easel->pool, washes[FOLIAGE], 3, 3);
	if (easel->map->outdoors)
		take_in_boughs(easel, frost);
	leave_out_blanks(easel, frost);
	for (int i = 0; easel->map->outdoors && i < wash_count(red); i++)
		red.values[i] = (washes[RED].values[i] - washes[GREEN].values[i]) /
				(washes[MEAN].values[i] + 0.1F);
	wash_blur(easel->pool, red, 6, 6);
	struct wash field = wash_new(easel->pool), streaks = wash_new(easel->pool);
	for (int i = 0; i < wash_count(field); i++) {
		field.values[i] = washes[GREEN].values[i] - washes[BLUE].values[i];
		streaks.values[i] =
			fleast(fabsf(washes[LUMA].values[i] - washes[NEARBY].values[i]), 0.02F);
	}
	wash_blur(easel->pool, streaks, 12, 12);
	wash_blur(easel->pool, field, 40, 20);
	struct wash sky = wash_blurred(easel->pool, washes[SKY], 40, 40);
	struct wash figures = wash_blurred(easel->pool, washes[NO_WALL], 2, 2);

	for (int i = 0; i < wash_count(red); i++) {
		/* In the wild, every rock and bush has snow on it, though not a flower, a cloud or
		 * a walker.
		 */
		float vivid = ramp(0.45F, 0.65F, washes[RED].values[i] - washes[BLUE].values[i]);
		/* A whole field of that colour is dry grass, unless it is smooth. */
		vivid *= 1 - ramp(0.15F, 0.25F, field.values[i]) *
				     ramp(0.004F, 0.012F, streaks.values[i]);
		float blank = ramp(0.025F, 0.01F, washes[DEVIATION].values[i]) *
			      ramp(0.5F, 0.65F, washes[MEAN].values[i]) *
			      ramp(0, 0.1F, sky.values[i]);

		frost.values[i] =
			lerp(frost.values[i] * (1 - 0.3F * ramp(0.06F, 0.15F, red.values[i])),
			     fmost(frost.values[i],
				   (1 - vivid) * (1 - blank) * ramp(0.5F, 0.1F, figures.values[i])),
			     easel->wild);
	}
	wash_drop(easel->pool, figures);
	wash_drop(easel->pool, streaks);
	wash_drop(easel->pool, field);
	wash_drop(easel->pool, sky);

	wash_drop(easel->pool, red);
}

/* Frost that strays onto a pale wall would draw a rim round the tree. */
static void find_walls_behind(struct easel *easel)
{
	enum { REACH = 9 };
	struct wash *washes = easel->washes, behind = washes[BEHIND] = wash_new(easel->pool);
	struct wash share = wash_new(easel->pool);
	for (int i = 0; i < wash_count(share); i++) {
		share.values[i] =
			ramp(0.3F, 0.05F, washes[FROST].values[i]) *
			unit_clamp(1 - washes[SKY_EDGE].values[i] - washes[SKY].values[i] -
				   washes[GROUND].values[i] - easel->wild) *
			ramp(0.35F, 0.5F, washes[LUMA].values[i]);
		behind.values[i] = share.values[i] * washes[LUMA].values[i];
	}
	wash_blur(easel->pool, share, REACH, REACH);
	wash_blur(easel->pool, behind, REACH, REACH);
	for (int i = 0; i < wash_count(share); i++)
		behind.values[i] = lerp(1.3F, 0.88F * behind.values[i] / (share.values[i] + 1e-4F),
					ramp(0.005F, 0.08F, share.values[i]));
	wash_drop(easel->pool, share);
}

/* Against the sky, the paler part of a leaf is only mixed with it, and frost there would draw
 * rings. The map's trees also stop short of their last twigs. */
static void find_backlit(struct easel *easel)
{
	struct wash *washes = easel->washes,
		    backlit = washes[BACKLIT] = wash_blurred(easel->pool, washes[SKY_EDGE], 5, 5);
	struct wash trees = wash_blurred(easel->pool, washes[FOLIAGE], 7, 7);
	struct wash open = wash_blurred(easel->pool, washes[SKY_CORE], 9, 9);
	for (int i = 0; i < wash_count(backlit); i++) {
		backlit.values[i] = lerp(0.8F, 0.5F, easel->wild) *
				    ramp(0, 0.5F, backlit.values[i]) *
				    lerp(0.35F, 1, ramp(0.02F, 0.25F, open.values[i]));
		washes[FROST].values[i] =
			fclamp(washes[SKY_EDGE].values[i] * ramp(0.03F, 0.3F, trees.values[i]),
			       washes[FROST].values[i], 1);
	}
	wash_drop(easel->pool, open);
	wash_drop(easel->pool, trees);
}

/* Hills are blue with distance, and too far off for a line of snow along their top. */
static float remoteness(const struct easel *easel, int at, float aloft)
{
	if (aloft < 0.02F)
		return 0;
	struct rgb front = easel_colour(easel, FRONT, at);
	int row = at / easel->washes[FRONT].width * easel->step;
	return ramp(0.02F, 0.08F, front.b - front.r) * ramp(0.02F, 0.1F, aloft) *
	       ramp(300 * easel->unit, 200 * easel->unit, easel->horizon - row);
}

/* A new wash: the sharpest step in the photo's colour close above or below each place. */
static struct wash find_contrast(struct easel *easel)
{
	struct wash contrast = wash_new(easel->pool);
	for (int i = contrast.width; i < wash_count(contrast); i++)
		contrast.values[i] = rgb_distance(easel_colour(easel, RED, i),
						  easel_colour(easel, RED, i - contrast.width));
	erode(easel, contrast, contrast.width, 2, -1);
	wash_blur(easel->pool, contrast, 4, 1);
	return contrast;
}

/* By the sky, snow needs an edge, with open air above it and a body below. Else it is a scratch or
 * a speck. */
static float solidity(const struct easel *easel, struct wash contrast, int x, int y)
{
	const struct wash *washes = easel->washes;
	float edge = wash_at(washes[SKY_EDGE], x, y);
	return edge <= 0 ? 1
			 : lerp(1,
				wash_at(washes[SKY_CORE], x, y - 8) *
					(1 - wash_at(washes[SKY_EDGE], x, y + 10)) *
					ramp(0.02F, 0.05F, wash_at(contrast, x, y)),
				edge);
}

void plan_frost(struct easel *easel)
{
	struct wash *washes = easel->washes, any = washes[LUMA];
	find_texture(easel);
	find_shelves(easel);
	find_leaves(easel);
	find_backlit(easel);
	find_walls_behind(easel);
	washes[PATCHY] = wash_new(easel->pool);
	washes[RIME] = wash_blurred(easel->pool, washes[CLEAR], 2, 2);
	struct wash contrast = find_contrast(easel),
		    aloft = wash_blurred(easel->pool, washes[SKY], 12, 12);
	for (int y = 0, at = 0; y < any.height; y++)
		for (int x = 0; x < any.width; x++, at++) {
			washes[PATCHY].values[at] = 1.2F * noise_2d(91, x / 13.0F, y / 7.0F) +
						    0.8F * noise_2d(92, x / 3.7F, y / 2.3F) - 1;
			washes[RIME].values[at] =
				photo_takes_lamps(easel->map)
					? ramp(0.4F, 0, washes[RIME].values[at]) *
						  (1 - 0.9F * easel->wild) *
						  ramp(0.6F, 0.4F, easel->map->dark) *
						  (1 - remoteness(easel, at, aloft.values[at])) *
						  solidity(easel, contrast, x, y)
					: 0;
		}
	wash_drop(easel->pool, contrast);
	wash_drop(easel->pool, aloft);
}
