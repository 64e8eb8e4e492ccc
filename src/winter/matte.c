/*
 * The sky is relit, and not cut out, so that a wrong map draws no false outline. What is near the
 * sky and has its colour is multiplied by the new sky over the old. A scrap that the map has missed
 * then joins the rest, and a pale wall that it has taken for sky keeps its detail.
 *
 * Snow and stars do need an outline, which unmix.c draws from the colours that are found here.
 */
#include <math.h>

#include "winter/easel.h"

static void spread_colour(struct easel *easel, enum wash_name to, struct wash weight)
{
	for (int c = 0; c < 3; c++) {
		wash_drop(easel->pool, easel->washes[to + c]);
		easel->washes[to + c] = wash_spread(easel->pool, easel->washes[RED + c], weight);
	}
}

static bool find_colours(struct easel *easel)
{
	struct wash *washes = easel->washes, core = washes[SKY_CORE];
	struct wash weight = wash_blurred(easel->pool, core, 1, 1);
	struct wash around = wash_blurred(easel->pool, washes[LUMA], 2, 2);
	float total = 0;
	/* Wires and twigs are darker than the sky around them. */
	for (int i = 0; i < wash_count(core); i++)
		total += weight.values[i] =
			ramp(0.8F, 1, weight.values[i]) *
			ramp(-0.02F, -0.005F, washes[LUMA].values[i] - around.values[i]);
	wash_drop(easel->pool, around);
	if (total < 4)
		return false;
	spread_colour(easel, OLD_SKY, weight);
	struct wash near = wash_blurred(easel->pool, washes[SKY], 1, 1);
	for (int i = 0; i < wash_count(core); i++) {
		float apart =
			rgb_distance(easel_colour(easel, RED, i), easel_colour(easel, OLD_SKY, i));
		weight.values[i] = fmost(ramp(0.2F, 0, near.values[i]) * ramp(0, 0.25F, apart),
					 ramp(0.3F, 0.55F, apart));
	}
	spread_colour(easel, FRONT, weight);
	wash_drop(easel->pool, near);
	wash_drop(easel->pool, weight);
	return true;
}

/* Among leaves, only what is least like the sky has none of it mixed in. */
static void find_leaf_colours(struct easel *easel, struct wash trees)
{
	struct wash *washes = easel->washes, weight = wash_new(easel->pool);
	for (int i = 0; i < wash_count(weight); i++) {
		float apart =
			rgb_distance(easel_colour(easel, RED, i), easel_colour(easel, OLD_SKY, i));
		weight.values[i] = apart * apart * apart * apart * apart;
	}
	struct wash total = wash_blurred(easel->pool, weight, 3, 3), sum = wash_new(easel->pool);
	for (int c = 0; c < 3; c++) {
		for (int i = 0; i < wash_count(sum); i++)
			sum.values[i] = weight.values[i] * washes[RED + c].values[i];
		wash_blur(easel->pool, sum, 3, 3);
		float *front = washes[FRONT + c].values;
		for (int i = 0; i < wash_count(sum); i++)
			front[i] = lerp(front[i], sum.values[i] / fmost(total.values[i], 1e-4F),
					ramp(0.1F, 0.4F, trees.values[i]) *
						ramp(1e-4F, 1e-3F, total.values[i]));
	}
	wash_drop(easel->pool, weight);
	wash_drop(easel->pool, total);
	wash_drop(easel->pool, sum);
}

/* Few things but the sky are sky blue, while many are as white as a cloud. */
static float blueness(struct rgb sky)
{
	return ramp(0.08F, 0.2F, sky.b - sky.r);
}

/* How far the sky goes on behind bare twigs and railings: from place to place, as long as each is
 * much like it, and either streaked or exactly like it. A pale wall is neither. */
static struct wash follow_sky(struct easel *easel)
{
	struct wash *washes = easel->washes, luma = washes[LUMA];
	struct wash cost = wash_blurred(easel->pool, luma, 1, 1), left = wash_new(easel->pool);
	for (int i = 0; i < wash_count(cost); i++)
		cost.values[i] = fabsf(cost.values[i] - luma.values[i]);
	wash_blur(easel->pool, cost, 2, 2);
	for (int i = 0; i < wash_count(cost); i++) {
		struct rgb own = easel_colour(easel, RED, i), sky = easel_colour(easel, OLD_SKY, i);
		float apart = rgb_distance(own, sky),
		      streaked = ramp(0.003F, 0.012F, cost.values[i]);
		float tinted =
			rgb_distance(rgb_scale(own, rgb_luma(sky) / (rgb_luma(own) + 0.01F)), sky);
		cost.values[i] = 0.022F + 0.3F * ramp(0.02F, 0.06F + 0.6F * streaked, apart) +
				 0.3F * ramp(0.025F, 0.08F, tinted);
		cost.values[i] *= 1 - 0.7F * blueness(sky) * ramp(0.15F, 0.08F, apart);
		left.values[i] = 1.4F * ramp(0.5F, 1, washes[SKY_CORE].values[i]);
	}
	int width = left.width, last = wash_count(left) - 1;
	for (int pass = 0; pass < 4; pass++)
		for (int n = width, x = 0, way = pass % 2 ? -1 : 1; n <= last;
		     n++, x = x + 1 < width ? x + 1 : 0) {
			int at = way > 0 ? n : last - n;
			float beside = x > 0 ? left.values[at - way] : 0;
			float from = fclamp(beside, left.values[at - way * width], 2);
			left.values[at] = fclamp(from - cost.values[at], left.values[at], 2);
		}
	wash_drop(easel->pool, cost);
	wash_blur(easel->pool, left, 2, 2);
	return left;
}

/* Near 1 among plumb lines that are not the sky's own outline. What is pale there is a wall. */
static struct wash find_facades(struct easel *easel)
{
	struct wash plumb = survey_plumb_lines(easel);
	struct wash open = wash_blurred(easel->pool, easel->washes[SKY_CORE], 3, 3);
	for (int i = 0; i < wash_count(plumb); i++)
		plumb.values[i] *=
			ramp(0.4F, 0.1F, open.values[i]) * (1 - easel->washes[FOLIAGE].values[i]);
	wash_blur(easel->pool, plumb, 14, 14);
	for (int i = 0; i < wash_count(plumb); i++)
		plumb.values[i] = ramp(0.07F, 0.22F, plumb.values[i]);
	wash_drop(easel->pool, open);
	return plumb;
}

static void find_reach(struct easel *easel, struct wash facades)
{
	struct wash *washes = easel->washes;
	struct wash reach = washes[SKY_REACH] = wash_blurred(easel->pool, washes[SKY], 3, 3);
	struct wash far = wash_blurred(easel->pool, washes[SKY], 50, 40);
	struct wash around = wash_blurred(easel->pool, washes[SKY], 14, 12);
	struct wash trees = wash_blurred(easel->pool, washes[FOLIAGE], 8, 8);
	struct wash walls = wash_blurred(easel->pool, washes[SOLID], 14, 12);
	struct wash behind = follow_sky(easel), fine = wash_blurred(easel->pool, washes[SKY], 3, 3);
	for (int i = 0; i < wash_count(fine); i++)
		fine.values[i] = fmost(trees.values[i], behind.values[i] - 2.5F * fine.values[i]);
	find_leaf_colours(easel, fine);
	wash_drop(easel->pool, fine);
	struct wash edge = washes[SKY_EDGE];
	wash_blur(easel->pool, washes[SKY_CORE], 2, 2);
	for (int i = 0; i < wash_count(reach); i++) {
		int row = i / reach.width * easel->step;
		struct rgb sky = easel_colour(easel, OLD_SKY, i);
		float blue = blueness(sky);
		float gaps = ramp(0.3F, 0.6F,
				  trees.values[i] + 0.35F * blue * ramp(0, 0.1F, trees.values[i])) *
			     fmost(ramp(0.002F, 0.02F, far.values[i]),
				   ramp(0.6F, 0.4F, row / fmost(easel->horizon, 1)) *
					   (1 - easel->wild)) *
			     /* A far mountain is as blue as the sky, and has no gaps. */
			     lerp(1, ramp(0.02F, 0.15F, around.values[i]), easel->wild) *
			     ramp(0, 60 * easel->unit, easel->horizon - row - 60 * easel->unit);
		gaps = fmost(gaps, ramp(0.05F, 0.45F, behind.values[i]));
		gaps *= 1 - facades.values[i] * (1 - blue);
		/* Between the leaves of a tree that stands before a wall, there is more wall. */
		gaps *= 1 - (1 - blue) * (1 - easel->wild) * ramp(0.08F, 0.25F, walls.values[i]) *
				    ramp(0.12F, 0.03F, around.values[i]);
		/* Blue that has sky on all sides, as between wires, is sky too. */
		gaps = fmost(gaps, blue * ramp(0.5F, 0.65F, around.values[i]));
		float alike = ramp(0.2F + 0.15F * blue, 0.08F,
				   rgb_distance(easel_colour(easel, RED, i), sky));
		edge.values[i] = fmost(washes[SKY].values[i], gaps * alike);
		reach.values[i] = fmost(ramp(0.005F, 0.1F, reach.values[i]), gaps);
		/* In a landscape, an island in the sky is a cloud, unless it is the tip of a tower.
		 */
		float cloud = easel->wild * ramp(0.55F, 0.75F, around.values[i]) *
			      ramp(0.25F, 0.1F, walls.values[i] / (1.01F - around.values[i]));
		reach.values[i] = fmost(reach.values[i], cloud);
		washes[SKY_CORE].values[i] =
			fmost(ramp(0.7F, 1, washes[SKY_CORE].values[i]), cloud);
	}
	for (int i = 0; i < wash_count(edge); i++)
		washes[LUMA].values[i] =
			lerp(washes[LUMA].values[i], rgb_luma(easel_colour(easel, FRONT, i)),
			     ramp(0, 0.5F, edge.values[i]));
	wash_blur(easel->pool, edge, 3, 3);
	for (int i = 0; i < wash_count(edge); i++)
		edge.values[i] = ramp(0, 0.12F, edge.values[i]);
	wash_drop(easel->pool, behind);
	wash_drop(easel->pool, around);
	wash_drop(easel->pool, far);
	wash_drop(easel->pool, walls);
	wash_drop(easel->pool, trees);
}

static void trim_row(uint8_t *luma, const uint8_t *matte, int count, int way)
{
	enum { BLOCK = 64 };
	for (int from = 0; from < count; from += BLOCK) {
		int to = imin(from + BLOCK, count);
		uint8_t any = 0;
		for (int x = from; x < to; x++)
			any |= matte[x + way] & ~matte[x];
		for (int x = from; any >= 128 && x < to; x++)
			if (matte[x] < 128 && matte[x + way] > 128 && matte[x - way] < 32)
				luma[x] = MIN(luma[x], luma[x - way]);
	}
}

/* The last pixel before the sky has too little of it to be told by its colour, but enough to draw
 * a pale line. It takes the luma of its neighbour further in, if that is darker. */
static void trim_rims(struct easel *easel)
{
	int reach = imax((int)lroundf(2 * easel->unit), 2), width = easel->width;
	const int ways[] = { reach, -reach, reach * width, -reach * width };
	for (int y = reach; y < easel->height - reach; y++) {
		const uint8_t *matte = easel->winter->sky + (size_t)y * width;
		uint8_t *luma = easel->luma + (size_t)y * width;
		for (int i = 0; i < 4; i++)
			trim_row(luma + reach, matte + reach, width - 2 * reach, ways[i]);
	}
}

/* Close to the sky, any pixel may have some of it mixed in. Further off, only its own colour
 * counts. */
static void plan_skylight(struct easel *easel, struct wash facades)
{
	struct wash *washes = easel->washes, near = washes[SKY_NEAR], range = washes[SKY_RANGE];
	for (int i = 0; i < wash_count(near); i++) {
		near.values[i] = washes[SKY_EDGE].values[i];
		float contrast = rgb_distance(easel_colour(easel, FRONT, i),
					      easel_colour(easel, OLD_SKY, i));
		range.values[i] = lerp(0.16F, fclamp(contrast, 0.1F, 1), near.values[i]);
	}
	wash_blur(easel->pool, range, 2, 2);
	wash_blur(easel->pool, washes[SOLID], 3, 3);
	struct wash close = wash_blurred(easel->pool, near, 9, 9);
	wash_blur(easel->pool, near, 36, 28);
	for (int y = 0, at = 0; y < near.height; y++) {
		float high = ramp(0, 160 * easel->unit, easel->horizon - y * easel->step);
		for (int x = 0; x < near.width; x++, at++) {
			float far = fclamp(ramp(0, 0.25F, near.values[at]) *
						   (1 - 0.8F * facades.values[at]),
					   0.8F * (1 - easel->wild) *
						   blueness(easel_colour(easel, OLD_SKY, at)),
					   1);
			far = lerp(high * far, 1, ramp(0, 0.65F, close.values[at]));
			struct rgb sky = easel_colour(easel, OLD_SKY, at);
			float sky_blue =
				(1 - easel->wild) * ramp(0.14F, 0.24F, sky.b - sky.r) *
				ramp(0.1F, 0.05F, rgb_distance(easel_colour(easel, RED, at), sky));
			/* A name is no sky, nor a sure wall, nor what the user has wiped. */
			float wiped = fmost(
				washes[CLEAR].values[at] * ramp(0.2F, 0, washes[SKY].values[at]),
				ramp(0.7F, 1, washes[SOLID].values[at] * (1 - sky_blue)));
			near.values[at] = fclamp(far, washes[SKY_EDGE].values[at], 1) * (1 - wiped);
			washes[SKY_REACH].values[at] *= 1 - wiped;
		}
	}
	wash_drop(easel->pool, close);
}

void find_sky(struct easel *easel)
{
	if (!find_colours(easel)) {
		wash_drop(easel->pool, easel->washes[SKY_CORE]);
		easel->washes[SKY_CORE] = wash_new(easel->pool);
		return;
	}
	struct wash open = easel->washes[SKY_OPEN];
	wash_blur(easel->pool, open, 3, 3);
	for (int i = 0; i < wash_count(open); i++)
		open.values[i] = ramp(0.6F, 0.98F, open.values[i]);
	struct wash facades = find_facades(easel);
	find_reach(easel, facades);
	plan_skylight(easel, facades);
	wash_drop(easel->pool, facades);
	KERNEL_PICK(unmix_sky)(easel);
	trim_rims(easel);
}
