/* Firs stand before a photo, and hide its edges if it does not fill the screen. */
#include <math.h>

#include "base/random.h"
#include "winter/fir.h"

void paint_forest(struct scenery *scenery, float left, float right, float top, float foot)
{
	float height = foot - top;
	for (int row = 0; row < 2 && height > 0.05F * scenery->side; row++) {
		float gap = height * (0.26F - 0.12F * row);
		for (int i = 0; (i - 0.5F) * gap < right - left; i++) {
			uint64_t place = (uint64_t)(int)(left / gap + 64) + 64 * row + i;
			float tall =
				height * (0.55F + 0.45F * noise_at(160, place)) * (1 - 0.18F * row);
			paint_fir(scenery,
				  (struct fir){ left + (i + 0.9F * noise_at(161, place) - 0.45F) *
								gap,
						foot - tall, foot + 0.1F * tall, 0.28F * tall,
						0.3F + 0.28F * row, FIR_PLAIN });
		}
	}
}

/* The first row at which the photo has no sky along an edge. */
static float skyline_at(const struct easel *easel, float x, float inward)
{
	float y = 0;
	while (y < easel->height && easel_at(easel, SKY, x, y) > 0.5F &&
	       easel_at(easel, SKY, x + inward * 40 * easel->unit, y) > 0.5F)
		y += easel->step;
	return y;
}

/* One side of the photo. */
struct wing {
	float edge, outward;
	float top, foot; /* of the fir before that edge */
};

/* That fir is tall enough to be broad at the skyline. */
static struct wing plan_wing(const struct scenery *scenery, float edge, float outward)
{
	float side = scenery->side, foot = scenery->easel->height + 0.06F * side;
	float skyline = skyline_at(scenery->easel, edge, -outward);
	float top =
		fleast(skyline - 0.55F * (foot - skyline), 0.42F * side) + 0.03F * side * outward;
	return (struct wing){ edge, outward, top, foot };
}

static void plant_before_bank(struct scenery *scenery, struct wing wing)
{
	const struct easel *easel = scenery->easel;
	float side = scenery->side, reach = fleast(0.24F * (wing.foot - wing.top), 0.17F * side);
	if (easel->frame.x > 0.26F * side)
		paint_fir(scenery, (struct fir){ wing.edge + wing.outward * 0.3F * side,
						 wing.foot - (0.6F + 0.07F * wing.outward) * side,
						 wing.foot + 0.03F * side, 0.19F * side, 0,
						 easel->wild < 0.5F ? FIR_LIT : FIR_PLAIN });
	paint_fir(scenery, (struct fir){ wing.edge + wing.outward * 0.05F * side, wing.top,
					 wing.foot, reach, 0.06F, FIR_PLAIN });
}

static void plant_behind_bank(struct scenery *scenery, struct wing wing)
{
	float side = scenery->side, from = wing.edge + wing.outward * 0.12F * side;
	float to = wing.edge + wing.outward * scenery->easel->frame.x;
	paint_forest(scenery, fleast(from, to), fmost(from, to),
		     fclamp(wing.top + 0.1F * side, 0.08F * side, 0.36F * side),
		     wing.foot - 0.12F * side);
}

void paint_wings(struct scenery *scenery)
{
	struct box frame = scenery->easel->frame;
	struct wing left = plan_wing(scenery, frame.x, -1);
	struct wing right = plan_wing(scenery, frame.x + frame.width, 1);
	plant_before_bank(scenery, left);
	plant_before_bank(scenery, right);
	scenery_put_bank(scenery);
	plant_behind_bank(scenery, left);
	plant_behind_bank(scenery, right);
}

/* How far up from the bottom a fir may reach, round about a column. It may hide some wall, but no
 * name, window or passer-by. */
static float room_for_fir(const struct easel *easel, float x)
{
	float y = easel->height, wall = 0;
	while (y > 0 && wall < (easel->wild > 0.5F ? 620 : 420) * easel->unit) {
		y -= easel->step;
		float open = 1;
		for (int i = -1; i <= 1; i++) {
			float at = x + 60 * i * easel->unit;
			open = fleast(open, easel_at(easel, GROUND, at, y) +
						    easel_at(easel, BANK, at, y));
			wall += 40 * easel->step * easel_at(easel, CLEAR, at, y) +
				easel->step * (easel_at(easel, NO_WALL, at, y) +
					       3 * easel_at(easel, SHOP, at, y) -
					       1.2F * easel_at(easel, CAR, at, y));
		}
		wall += easel->step * (open < 0.6F);
	}
	return easel->height - y;
}

/* Two small firs stand in the corners, in the bank. */
void paint_foreground(struct scenery *scenery)
{
	const struct easel *easel = scenery->easel;
	float side = scenery->side, foot = easel->height + 0.05F * side;
	for (int right = 0; right < 2; right++) {
		float x = right ? easel->width - 0.07F * side : 0.07F * side;
		float height = fleast(room_for_fir(easel, x) + 0.05F * side, 0.66F * side) *
			       (right ? 0.78F : 1);
		/* On a tall screen, the lantern's foot would stand among its branches. */
		struct lantern lantern = easel->lantern;
		bool crowded = lantern.half > 0 && lantern.foot < easel->height &&
			       fabsf(lantern.x - x) < 0.3F * side;
		crowded |= easel->tree.height > 0 && fabsf(easel->tree.x - x) < 0.42F * side;
		crowded |= screened(easel, x, foot - 0.3F * height) > 0.5F;
		if (height > 0.22F * side && !crowded)
			paint_fir(scenery, (struct fir){ x, foot - height, foot, 0.35F * height, 0,
							 FIR_LIT });
	}
	scenery_put_bank(scenery);
}
