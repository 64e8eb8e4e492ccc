/* A view that is too little understood to be repainted gets the blue hour by its tones alone. So
 * nothing in it is cut out or buried. */
#include "winter/cores.h"
#include "winter/easel.h"

struct grade {
	struct easel *easel;
	struct rgb cast; /* the photo's mean colour, for its luma, less grey */
	float black, gain, lift;
};

static struct grade choose_grade(struct easel *easel)
{
	const struct wash *washes = easel->washes;
	struct rgb sum = { 0.01F, 0.01F, 0.01F };
	float count = 0.03F, black = 0.3F, white = 0.5F;
	for (int i = 0; i < wash_count(washes[LUMA]); i++) {
		int row = i / washes[LUMA].width, column = i % washes[LUMA].width;
		struct point in = easel_inside(easel, column * easel->step, row * easel->step);
		if (in.x < 0 || in.y < 0)
			continue;
		struct rgb own = easel_colour(easel, RED, i);
		sum = (struct rgb){ sum.r + own.r, sum.g + own.g, sum.b + own.b };
		white = fmost(white, washes[NEARBY].values[i]);
		black = fleast(black, washes[NEARBY].values[i]);
		count++;
	}
	struct rgb mean = rgb_scale(sum, 1 / rgb_luma(sum));
	float light = (rgb_luma(sum) / count - 0.7F * black) / (white - 0.7F * black);
	return (struct grade){ easel,
			       { mean.r - 1, mean.g - 1, mean.b - 1 },
			       0.7F * black, 1 / (white - 0.7F * black),
			       fclamp(lerp(0.52F, 0.3F, easel->map->dark) / light - 1, -0.25F, 1.2F) };
}

static inline float greenness(struct rgb own)
{
	return ramp(0.02F, 0.16F, (own.g - 0.45F * own.r - 0.55F * own.b) / (own.g + 0.12F)) *
	       ramp(-0.12F, -0.02F, own.g - own.r);
}

static void grade_row(void *data, int y)
{
	const struct grade grade = *(struct grade *)data;
	const struct easel *easel = grade.easel;
	const struct palette palette = easel->palette;
	struct box frame = easel->frame;
	float low = (y - frame.y) / frame.height, dark = easel->map->dark;
	struct rgb shadow = rgb_scale(palette.zenith, 0.22F),
		   middle = rgb_mix(rgb_mix(palette.zenith, palette.middle, 0.6F), palette.shaded, ramp(0, 0.5F, low)),
		   light = rgb_mix(rgb_mix(palette.middle, palette.horizon, 0.7F), rgb_scale(palette.lit, 1.08F), ramp(-0.1F, 0.55F, low));
	/* The afterglow lies about where a horizon would. */
	float glow = 0.75F * ramp(-0.05F, 0.35F, low) * ramp(0.95F, 0.4F, low);
	middle = rgb_mix(middle, palette.horizon, 0.2F);
	uint32_t *restrict pixels = easel->winter->bare.pixels + (size_t)y * easel->width;
	const float *grain = easel->grain[y % GRAIN_SIDE];
	int last = imin((int)(frame.x + frame.width) + 2, easel->width);
	for (int x = imax((int)frame.x - 2, 0); x < last; x++) {
		struct rgb own = rgb_of(pixels[x]);
		float luma = rgb_luma(own), tone = unit_clamp((luma - grade.black) * grade.gain);
		tone *= (1 + grade.lift) / (1 + grade.lift * tone);
		struct rgb cold = rgb_mix(rgb_mix(shadow, middle, unit_clamp(2 * tone)), light,
					  unit_clamp(2 * tone - 1));
		cold = rgb_mix(cold, palette.afterglow, glow * ramp(0.65F, 1.05F, tone));
		/* What differs from the rest keeps its colour, unless that is the summer's. */
		struct rgb hue = { own.r - luma, own.g - luma, own.b - luma };
		float along = (hue.r * grade.cast.r + hue.g * grade.cast.g + hue.b * grade.cast.b) /
			      (grade.cast.r * grade.cast.r + grade.cast.g * grade.cast.g +
			       grade.cast.b * grade.cast.b + 1e-4F);
		float cast = fclamp(along, 0, 1.1F * luma);
		hue = (struct rgb){ hue.r - cast * grade.cast.r, hue.g - cast * grade.cast.g,
				    hue.b - cast * grade.cast.b };
		float warm = ramp(-0.05F, 0.22F, hue.r - hue.b);
		cold = rgb_mix(cold, rgb_scale((struct rgb){ 1.15F, 0.97F, 0.8F }, rgb_luma(cold) * 1.1F), warm * 0.85F * (1 - greenness(own)));
		float kept = lerp(0.4F, 0.95F, warm) * (1 - 0.9F * greenness(own)) / (1 + 2.2F * fmost(hue.r - hue.b, 0) * ramp(0.3F, 0.7F, luma));
		cold = (struct rgb){ cold.r + kept * hue.r, cold.g + kept * hue.g,
				     cold.b + kept * hue.b };
		cold = rgb_mix(cold, own, dark * ramp(0.25F, 0.6F, luma));
		pixels[x] = rgb_pixel(cold, 0.5F + 0.9F * grain[x % GRAIN_SIDE]);
	}
}

void light_view(struct easel *easel)
{
	struct grade grade = choose_grade(easel);
	share_out(imax((int)easel->frame.y - 2, 0),
		  imin((int)(easel->frame.y + easel->frame.height) + 2, easel->height), grade_row,
		  &grade);
}
