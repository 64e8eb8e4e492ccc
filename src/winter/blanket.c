/* Plans the snow on the ground and the roofs, and the shape of its surface. */
#include <glib.h>
#include <math.h>

#include "base/random.h"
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
		float variance = fmaxf(square.values[i] - mean.values[i] * mean.values[i], 0);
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
		open.values[i] = fmaxf(washes[GROUND].values[i], washes[SLUSH].values[i]);
	wash_blur(easel->pool, open, 8, 6);
	struct wash wear = wash_blurred(easel->pool, washes[LUMA], 3, 1);
	for (int y = 0, at = 0; y < any.height; y++)
		for (int x = 0; x < any.width; x++, at++) {
			float own = (wear.values[at] - washes[MEAN].values[at]) /
				    (washes[DEVIATION].values[at] + 0.015F);
			float shelter =
				lerp(ramp(1, 0.3F, open.values[at]), 0, washes[ROOF].values[at]);
			relief.values[at] = 0.7F + 0.09F * own / (1 + 0.5F * fabsf(own)) +
					    0.25F * (washes[MEAN].values[at] - 0.4F) -
					    0.22F * shelter + 0.1F * washes[ROOF].values[at];
		}
	wash_drop(easel->pool, wear);
	wash_drop(easel->pool, open);
}

/* The greatest height at which a bank in that column stays under names and faces nearby. */
static float headroom(const struct easel *easel, const int *clearance, int x, float side)
{
	int width = easel->washes[CLEAR].width;
	float room = side;
	for (int other = 0; other < width; other++) {
		float aside = (other - x) / side;
		room = fminf(room, clearance[other] - 3 + 2 * side * aside * aside);
	}
	return fmaxf(room, 0.02F * side);
}

/* The light and shade of long drifts, which widen as they come nearer. Each has a soft, bright back
 * and a shaded face. */
static float dune_at(float along, float down)
{
	float far = 3.2F * logf(fmaxf(down, 0) + 0.07F), across = 2.2F * along;
	float wave = far + 20 + 1.5F * noise_2d(96, across, far + 20) +
		     0.25F * noise_2d(97, 3.7F * across, far + 20);
	float phase = wave - floorf(wave);
	return ramp(0, 0.05F, down) * noise_2d(98, 0.8F * across + 9, floorf(wave)) * 0.42F *
	       (ramp(0, 0.1F, phase) * ramp(0.95F, 0.1F, phase) -
		0.45F * ramp(0, 0.1F, phase) * ramp(1, 0.97F, phase));
}

/* A photo that shows no ground, or ends above the screen's edge, is looked at over a bank of snow.
 * That rises towards the sides. */
static void plan_bank(struct easel *easel)
{
	struct wash *washes = easel->washes, bank = washes[BANK] = wash_new(easel->pool);
	float ground = 0, side = REFERENCE_SIDE * easel->unit / easel->step;
	for (int i = 0; i < wash_count(bank); i++)
		ground += washes[GROUND].values[i];
	struct box frame = easel->frame;
	float below = (easel->height - frame.y - frame.height) / easel->step;
	/* A cabin has some wall under its window. */
	if (easel->behind_glass && below >= 1)
		below = fmaxf(0.6F * below - 0.06F * side, 1);
	bool whole = below >= 1 || !(!(easel->map->outdoors || easel->behind_glass) ||
				     easel->wild > 0.5F || ground > 0.035F * bank.width * side);
	if (!whole && frame.x <= 0)
		return;

	/* Below eye level there are people and cars, which it must not bury. */
	float scale = below >= 1                                               ? 0.7F
		      : easel->map->outdoors && easel->horizon < easel->height ? 0.75F
									       : 1;
	int *clearance = g_new0(int, (unsigned)bank.width);
	for (int x = 0; x < bank.width; x++)
		while (clearance[x] < bank.height &&
		       wash_at(washes[CLEAR], x, bank.height - 1 - clearance[x]) < 0.5F)
			clearance[x]++;
	for (int x = 0; x < bank.width; x++) {
		float along = x / side, aside = 2.0F * x / bank.width - 1;
		float height =
			side * (0.025F + 0.045F * aside * aside +
				0.042F * noise_2d(93, 2.3F * along, easel->map->ledge_count) +
				0.016F * noise_2d(94, 9 * along, 0) +
				0.005F * noise_2d(95, 35 * along, 0));
		height = below +
			 fminf(scale * height,
			       fmaxf(headroom(easel, clearance, x, side) - below, 0.01F * side));
		/* Firs stand in a bank of their own. */
		if (!easel->behind_glass && frame.x > 0)
			height = lerp(whole ? height : -4, 0.06F * side + 0.7F * height,
				      ramp(-0.3F, 0.1F,
					   easel_beyond(easel, x * easel->step, 0).x / easel->step /
						   side));
		for (int y = (int)fmaxf(bank.height - height - 4, 0); y < bank.height; y++) {
			float within = y - (bank.height - height);
			int at = y * bank.width + x;
			bank.values[at] = unit_clamp(0.5F + within / 4);
			for (int name = ROOF; name <= SLUSH; name++)
				washes[name].values[at] *= 1 - bank.values[at];
			washes[FROST].values[at] *= 1 - bank.values[at];
			washes[RELIEF].values[at] =
				lerp(washes[RELIEF].values[at],
				     0.98F -
					     0.4F * sqrtf(unit_clamp(within /
								     (0.12F * side + 2 * below))) +
					     dune_at(along, within / side),
				     unit_clamp(1 + within / 2));
		}
	}
	g_free(clearance);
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

/* The ground may be wrong close to its edge, too. */
static void find_doubt(struct easel *easel)
{
	struct wash *washes = easel->washes, open = wash_blurred(easel->pool, washes[GROUND], 8, 8);
	for (int i = 0; i < wash_count(open); i++)
		washes[DOUBT].values[i] =
			fmaxf(washes[DOUBT].values[i], 0.7F * ramp(0, 0.1F, open.values[i]) *
							       ramp(1, 0.6F, open.values[i])) *
			(1 - washes[ROOF].values[i]);
	wash_drop(easel->pool, open);
}

void plan_blanket(struct easel *easel)
{
	if (easel->map->outdoors) {
		bare_walls(easel);
		find_doubt(easel);
	}
	fit_blanket(easel);
	shade_blanket(easel);
	plan_bank(easel);
}
