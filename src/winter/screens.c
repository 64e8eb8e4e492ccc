/* Firs are stood before a near car or a passer-by that would be the first thing seen. */
#include <math.h>

#include "winter/fir.h"

enum { ROWS = 20, COLUMNS = 7 };

/* How far a pixel is behind one. */
static float share_behind(struct stand fir, float x, float y)
{
	float down = 1 - (fir.foot - y) / fir.height;
	return ramp(1.15F, 0.85F,
		    fabsf(x - fir.x) / (STAND_SPREAD * fir.height * fmost(down, 0.01F)));
}

float screened(const struct easel *easel, float x, float y)
{
	float share = 0;
	for (int i = 0; i < easel->screen_count; i++)
		share = fmost(share, share_behind(easel->screens[i], x, y));
	return share;
}

/* What is won by hiding each place, or lost. */
static struct wash weigh_gains(struct easel *easel, struct wash losses)
{
	struct wash *washes = easel->washes, gains = wash_new(easel->pool);
	for (int i = 0; i < wash_count(gains); i++) {
		float ground = fmost(washes[GROUND].values[i], washes[BANK].values[i]);
		gains.values[i] =
			lerp(-0.08F - 0.25F * (1 - ground) - 0.1F * fmost(losses.values[i], 0) -
				     0.6F * washes[GLASS].values[i],
			     1, ramp(0.45F, 0.75F, washes[CLUTTER].values[i]));
	}
	return gains;
}

/* In squares of the screen's shorter side. */
static float gain_behind(const struct easel *easel, struct wash gains, struct stand fir)
{
	float sum = 0, tall = fir.height / (REFERENCE_SIDE * easel->unit);
	for (int row = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++) {
			float down = (row + 0.5F) / ROWS, aside = (2 * column + 1.0F) / COLUMNS - 1;
			float x = fir.x + aside * down * STAND_SPREAD * fir.height,
			      y = fir.foot - (1 - down) * fir.height;
			float gain = wash_between(gains, x / easel->step, y / easel->step);
			if (x >= 0 && x < easel->width && y < easel->height)
				sum += down * lerp(gain, -0.05F, screened(easel, x, y));
		}
	return sum * 2 * STAND_SPREAD * tall * tall / (ROWS * COLUMNS);
}

/* Its foot is out of sight, and it keeps to the sides. It has no height if none is worth it. */
static struct stand best_screen(const struct easel *easel, struct wash gains)
{
	float side = REFERENCE_SIDE * easel->unit, most = 0.012F + 0.012F * easel->screen_count;
	struct stand best = { 0 };
	for (int i = 0; i <= 40; i++) {
		float along = i / 40.0F, x = easel->frame.x + along * easel->frame.width;
		for (int size = 0; size < 7 && fabsf(along - 0.5F) > 0.14F; size++) {
			struct stand fir = {
				x, easel->height + 0.06F * side,
				(0.4F + 0.1F * size * lerp(0.8F, 1.2F, easel_tallness(easel))) *
					side
			};
			float gain = gain_behind(easel, gains, fir);
			if (gain > most)
				most = gain, best = fir;
		}
	}
	return best;
}

void plan_screens(struct easel *easel, struct wash losses)
{
	const struct photo_map *map = easel->map;
	uint8_t any = 0;
	for (int at = 0; at < map->width * map->height; at++)
		any |= map->clutter[at];
	if (!any)
		return;
	struct wash gains = weigh_gains(easel, losses);
	while (easel->screen_count < MOST_SCREENS) {
		struct stand fir = best_screen(easel, gains);
		if (fir.height == 0)
			break;
		easel->screens[easel->screen_count++] = fir;
	}
	wash_drop(easel->pool, gains);
}

/* It must be large, and its top must be seen. */
bool screen_is_decked(const struct easel *easel)
{
	float side = REFERENCE_SIDE * easel->unit;
	struct stand fir = easel->screens[0];
	return fir.height > 0.6F * side && easel_inside(easel, fir.x, 0).x > 0.05F * side;
}

void paint_screens(struct scenery *scenery)
{
	const struct easel *easel = scenery->easel;
	for (int i = 0; i < easel->screen_count; i++) {
		struct stand fir = easel->screens[i];
		if (i == 0 && screen_is_decked(easel))
			paint_christmas_tree(scenery, fir);
		else
			paint_fir(scenery, (struct fir){ fir.x, fir.foot - fir.height, fir.foot,
							 STAND_SPREAD * fir.height, 0, FIR_LIT });
	}
}
