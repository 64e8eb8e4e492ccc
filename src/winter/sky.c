/* The new sky. */
#include "base/random.h"
#include "winter/easel.h"

/* The row of the wash down to which nearly all of the sky lies. */
static float sky_bottom(struct wash sky)
{
	double total = 0, above = 0;
	for (int i = 0; i < wash_count(sky); i++)
		total += sky.values[i];
	int at = 0;
	while (at < wash_count(sky) && above < 0.985 * total)
		above += sky.values[at++];
	return (float)at / sky.width;
}

/* The rows of the wash that its colours are spread over, however little of it is seen. */
static float least_depth(const struct easel *easel)
{
	bool beside = easel->behind_glass || easel->setting == SETTING_WINGS;
	float behind_boughs = easel->open_above ? 0 : 2.2F * easel->frame.y / easel->step;
	return fmost((beside ? 0.55F : 0.3F) * easel->washes[LUMA].height, behind_boughs);
}

/* Long, soft banks that flatten towards the horizon. */
static float clouds_at(float x, float low)
{
	float far = 1 / (1.45F - fleast(low, 1.1F)), u = 50 + x * far * 2.6F,
	      v = far * 3.5F + 2.5F * low;
	return 0.55F * noise_2d(61, u, v + 0.3F * u) + 0.3F * noise_2d(62, 2.3F * u, 2.6F * v) +
	       0.15F * noise_2d(63, 6 * u, 6 * v);
}

void plan_sky(struct easel *easel)
{
	const struct palette *palette = &easel->palette;
	struct wash *washes = easel->washes, any = washes[LUMA];
	for (int c = 0; c < 3; c++)
		washes[NEW_SKY + c] = wash_new(easel->pool);
	float lowest = sky_bottom(washes[SKY]), bottom = fmost(lowest, least_depth(easel)),
	      side = imin(any.width, any.height);
	/* A landscape's horizon glows, however high in the picture it is. */
	float raised = easel->wild * (lowest > 1) * fmost(0.3F * any.height - lowest, 0);
	/* Clouds keep to the open sky, where there can be no wall to lie on. */
	struct wash open = wash_blurred(easel->pool, washes[SKY_CORE], 10, 10);
	for (int y = 0, at = 0; y < any.height; y++) {
		float low = (y + raised) / bottom;
		struct rgb clear =
			rgb_mix(palette->zenith, palette->middle, unit_clamp(low / 0.6F));
		clear = rgb_mix(clear, palette->horizon, ramp(0.3F, 1.2F, low));
		for (int x = 0; x < any.width; x++, at++) {
			struct point in = easel_inside(easel, x * easel->step, y * easel->step);
			/* Round a cabin and behind firs, all is open sky. */
			float beside = easel->setting == SETTING_WINGS
					       ? ramp(0, -60 * easel->unit, in.x)
					       : 0;
			float shown = easel->behind_glass
					      ? in.x < 0 || in.y < 0 || open.values[at] > 0
					      : fmost(ramp(0.3F, 0.9F, open.values[at]), beside);
			float cloud =
				shown > 0
					? lerp(0.45F, clouds_at((x - any.width / 2.0F) / side, low),
					       shown)
					: 0.45F;
			struct rgb colour = rgb_mix(clear, palette->cloud,
						    ramp(0.35F, 0.95F, cloud) *
							    (0.25F + 0.3F * unit_clamp(low)));
			float west = 0.55F + 0.45F * ramp(0.9F, 0.1F, (float)x / any.width);
			colour = rgb_mix(colour, palette->afterglow,
					 west * lerp(0.4F, 0.85F, easel->wild) *
						 ramp(0.4F, 1.25F, low + 0.4F * (cloud - 0.5F)));
			/* The lights of a town have their own glow. */
			colour = rgb_mix(colour, easel_colour(easel, OLD_SKY, at),
					 0.55F * easel->map->dark *
						 ramp(0, 0.3F, washes[SKY_NEAR].values[at]));
			washes[NEW_SKY].values[at] = colour.r;
			washes[NEW_SKY + 1].values[at] = colour.g;
			washes[NEW_SKY + 2].values[at] = colour.b;
		}
	}
	wash_drop(easel->pool, open);
}
