/* Fir boughs hide what the top of a photo cuts off, and go on up to the top of the screen. */
#include <math.h>

#include "base/random.h"
#include "winter/fir.h"

enum { GAP = 125 }; /* reference pixels from one tip to the next */

/* Whether the top of the photo cuts through something, within `reach` of a column. */
static bool is_cut_off(const struct easel *easel, struct wash open, float x, float reach)
{
	float top = (easel->frame.y + 8 * easel->unit) / easel->step;
	for (int aside = (int)-reach; aside < reach; aside += easel->step)
		if (wash_between(open, (x + aside) / easel->step, top) < 0.5F)
			return true;
	return false;
}

/* How far a bough must be lifted to keep off a name or a face. */
static float lift_for(const struct easel *easel, struct point tip)
{
	float reach = 1.2F * GAP * easel->unit, droop = 0.6F * reach;
	for (int y = (int)easel->frame.y; y < tip.y + droop; y += easel->step)
		for (int aside = (int)-reach; aside < reach; aside += easel->step)
			if (easel_at(easel, CLEAR, tip.x + aside, y) > 0.5F)
				return tip.y + droop - y;
	return 0;
}

/* They are in staggered rows. The lowest hangs further down at the sides. */
static struct point tip_of(const struct easel *easel, int row, int i)
{
	float gap = GAP * easel->unit;
	float x = gap * (i + 0.5F * (row % 2) + 0.6F * noise_at(162, 64 * row + i) - 0.55F);
	float aside = 2 * x / easel->width - 1;
	float down = 0.15F - 0.8F * row + 0.5F * noise_at(163, 64 * row + i) +
		     0.9F * aside * aside * (row == 0);
	struct point tip = { x, easel->frame.y + down * gap };
	tip.y -= fleast(lift_for(easel, tip), fmost(down + 0.4F, 0) * gap);
	return tip;
}

/* It is dark between them, and where they keep off a name, so that the photo's edge is not seen. */
static void shade_gaps(struct scenery *scenery, struct wash open)
{
	const struct easel *easel = scenery->easel;
	struct wash shadow = scenery_shadow(scenery);
	wash_blur(easel->pool, shadow, 9, 9);
	struct rgb dark = rgb_scale(easel->palette.zenith, 0.3F);
	struct rect area = easel_area(scenery->easel, 0, 0, easel->width,
				      easel->frame.y + 2.5F * GAP * easel->unit);
	float shrink = 1.0F / easel->step;
	for (int y = 0; y < area.height; y++)
		for (int x = 0; x < area.width; x++) {
			if (scenery_hides(scenery, x, y))
				continue;
			float sky = wash_between(open, x * shrink, y * shrink);
			float edge = ramp(45, 8, (y - easel->frame.y) / easel->unit) *
				     ramp(0.4F, 0.1F, sky);
			float depth =
				fmost(edge, ramp(0.15F, 0.65F,
						 wash_between(shadow, x * shrink, y * shrink)));
			if (depth > 0)
				scenery_put(scenery, x, y, dark, depth * (0.9F - 0.75F * sky));
		}
	wash_drop(easel->pool, shadow);
}

void hang_boughs(struct scenery *scenery)
{
	const struct easel *easel = scenery->easel;
	float gap = GAP * easel->unit;
	int rows = (int)(easel->frame.y / (0.8F * gap)) + 2,
	    columns = (int)(easel->width / gap) + 2;
	struct point *tips = g_new(struct point, (size_t)rows * columns + 2);
	/* A mast or the tip of a tree only fades into the sky. */
	struct wash open = wash_blurred(easel->pool, easel->washes[SKY], 22, 0);
	int count = 0;
	for (int row = 0; row < rows; row++)
		for (int i = 0; i < columns; i++) {
			tips[count] = tip_of(easel, row, i);
			count += is_cut_off(easel, open, tips[count].x, gap * (1.5F + 0.25F * row));
		}
	/* The lowest row hangs so far down at the sides that it leaves a gap. */
	for (int side = 0; side < 2; side++) {
		struct point tip = { side ? easel->width - 0.9F * gap : 0.9F * gap,
				     easel->frame.y + 0.5F * gap };
		tips[count] = tip;
		count += is_cut_off(easel, open, side * easel->width, gap) &&
			 lift_for(easel, tip) == 0;
	}
	paint_boughs(scenery, tips, count);
	g_free(tips);
	shade_gaps(scenery, open);
	wash_drop(easel->pool, open);
}
