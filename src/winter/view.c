/* A view that is too little understood to be repainted, such as one by night, gets the blue hour by
 * its tones alone. So nothing in it is cut out or buried. */
#include "winter/cores.h"
#include "winter/easel.h"

struct grade {
	const struct easel *easel;
	struct rect area;
	struct rgb cast;   /* the photo's mean colour, for its luma, less grey */
	float black, gain; /* spread its tones from 0 to 1 */
	float lift;        /* raises the middle ones */
	float lamps;       /* how much light falls on what is built */
};

static struct grade choose_grade(const struct easel *easel)
{
	struct box frame = easel->frame;
	struct rect area = easel_area(easel, frame.x - 2, frame.y - 2, frame.x + frame.width + 1,
				      frame.y + frame.height + 1);
	struct rgb sum = { 0.01F, 0.01F, 0.01F };
	float lower = 0; /* the luma of the half that has little sky in it */
	int levels[64] = { 0 }, count = 1, white = 63, black = 0;
	for (int y = area.y; y < area.y + area.height; y += 2 * easel->step)
		for (int x = area.x; x < area.x + area.width; x += 2 * easel->step, count++) {
			struct rgb own =
				rgb_of(easel->winter->bare.pixels[(size_t)y * easel->width + x]);
			sum = (struct rgb){ sum.r + own.r, sum.g + own.g, sum.b + own.b };
			lower += y > area.y + area.height / 2 ? rgb_luma(own) : 0;
			levels[(int)(63 * unit_clamp(rgb_luma(own)))]++;
		}
	for (int brighter = 0; white > 32 && (brighter += levels[white]) < count / 150;)
		white--;
	for (int darker = 0; black < 19 && (darker += levels[black]) < count / 150;)
		black++;
	struct rgb mean = rgb_scale(sum, 1 / rgb_luma(sum));
	struct grade grade = {
		easel, area, { mean.r - 1, mean.g - 1, mean.b - 1 }, .black = 0.7F / 64 * black
	};
	grade.gain = 1 / ((white + 1) / 64.0F - grade.black);
	float light = fmost(
		((0.4F * rgb_luma(sum) + 1.2F * lower) / count - grade.black) * grade.gain, 0.01F);
	grade.lift = fclamp(lerp(0.5F, 0.3F, easel->map->dark) / light - 1, -0.35F, 1.7F);
	grade.lamps = 0.8F * fleast(easel->palette.lamps, 1) * (1 - easel->map->dark) *
		      ramp(1.5F, 4, easel->map->uprights);
	return grade;
}

/* Its colour less grey, and less as much of the cast as it has. */
INLINE struct rgb own_hue(struct rgb own, struct rgb cast)
{
	float luma = rgb_luma(own);
	struct rgb hue = { own.r - luma, own.g - luma, own.b - luma };
	float along = (hue.r * cast.r + hue.g * cast.g + hue.b * cast.b) /
		      (cast.r * cast.r + cast.g * cast.g + cast.b * cast.b + 1e-4F);
	along = fclamp(along, 0, 0.95F * luma);
	return (struct rgb){ hue.r - along * cast.r, hue.g - along * cast.g,
			     hue.b - along * cast.b };
}

/* The colours of one row's tones, from dark to light. */
struct tones {
	struct rgb shadow, middle, light, afterglow;
	float glow; /* the afterglow's share in the lightest */
};

/* `low` is from 0 at the photo's top to 1 at its foot. */
static struct tones tones_at(const struct palette *palette, float low)
{
	struct rgb middle = rgb_mix(rgb_mix(palette->zenith, palette->middle, 0.6F),
				    palette->shaded, ramp(0, 0.5F, low));
	return (struct tones){
		rgb_scale(palette->zenith, 0.22F),
		rgb_mix(middle, palette->horizon, 0.2F),
		rgb_mix(rgb_mix(palette->middle, palette->horizon, 0.4F),
			rgb_scale(palette->lit, 1.08F), ramp(-0.1F, 0.65F, low)),
		palette->afterglow,
		/* It lies about where a horizon would. */
		0.75F * ramp(-0.05F, 0.35F, low) * ramp(0.95F, 0.4F, low),
	};
}

INLINE struct rgb colour_of(const struct tones *tones, float tone)
{
	struct rgb colour = rgb_mix(rgb_mix(tones->shadow, tones->middle, unit_clamp(2 * tone)),
				    tones->light, unit_clamp(2 * tone - 1));
	return rgb_mix(colour, tones->afterglow, tones->glow * ramp(0.65F, 1.05F, tone));
}

/* It rises gently, or a JPEG's blocks would show. Teal and yellow are paint. */
INLINE float leafiness(struct rgb own)
{
	return ramp(-0.03F, 0.22F, (own.g - 0.55F * own.r - 0.45F * own.b) / (own.g + 0.12F)) *
	       ramp(0.12F, 0.03F, own.b - own.r) * ramp(0.11F, -0.01F, own.r - own.g);
}

/* What differs from the rest keeps its colour, unless that is the summer's. */
INLINE struct rgb with_hue(struct rgb cold, struct rgb hue, float luma, float green)
{
	float warm = ramp(-0.05F, 0.22F, hue.r - hue.b);
	cold = rgb_mix(cold, rgb_scale((struct rgb){ 1.14F, 0.95F, 0.82F }, rgb_luma(cold)),
		       0.85F * warm * (1 - green));
	float kept = lerp(0.5F, 1, warm) * (1 - 0.9F * green) /
		     (1 + 2.2F * fclamp(hue.r - hue.b, 0, 1) * ramp(0.3F, 0.7F, luma));
	return (struct rgb){ cold.r + kept * hue.r, cold.g + kept * hue.g, cold.b + kept * hue.b };
}

static void grade_row(void *data, int y)
{
	const struct grade grade = *(const struct grade *)data;
	const struct easel *easel = grade.easel;
	float low = (float)(y - grade.area.y) / grade.area.height, dark = easel->map->dark;
	const struct tones tones = tones_at(&easel->palette, low);
	/* Lamps shine on the middle, low down. On the ground, their light or the sun's would be a
	 * yellow stain. */
	float horizon = fclamp((easel->horizon - grade.area.y) / grade.area.height, 0.45F, 0.75F);
	float ground = ramp(0, 0.13F, low - horizon);
	float pool =
		grade.lamps * ramp(0.1F, 0.5F, low) * ramp(1.15F, 0.7F, low) * (1 - 0.8F * ground);
	uint32_t *restrict pixels = easel->winter->bare.pixels + (size_t)y * easel->width;
	float dither[GRAIN_SIDE];
	for (int i = 0; i < GRAIN_SIDE; i++)
		dither[i] = 0.5F + 0.9F * easel->grain[y % GRAIN_SIDE][i];
	for (int from = 0; from < grade.area.width; from += GRAIN_SIDE)
		for (int i = 0, count = imin(GRAIN_SIDE, grade.area.width - from); i < count; i++) {
			struct rgb own = rgb_of(pixels[grade.area.x + from + i]);
			float luma = rgb_luma(own),
			      tone = unit_clamp((luma - grade.black) * grade.gain);
			float green = leafiness(own),
			      aside = 2.0F * (from + i) / grade.area.width - 1;
			tone *= (1 + grade.lift) / (1 + grade.lift * tone);
			green = fclamp(ground * ramp(0.55F, 0.8F, luma) *
					       ramp(0.4F, 0.25F, own.r - own.b),
				       green, 1);
			struct rgb cold =
				rgb_mix(colour_of(&tones, tone), (struct rgb){ tone, tone, tone },
					0.12F * (1 - dark));
			cold = with_hue(cold, own_hue(own, grade.cast), luma, green);
			struct rgb lit = rgb_scale(
				(struct rgb){ 1.3F * own.r, 0.97F * own.g, 0.68F * own.b },
				(tone + 0.02F) / (luma + 0.02F));
			cold = rgb_mix(cold, lit,
				       pool * ramp(1.3F, 0.2F, aside * aside) * (1 - green) *
					       ramp(0.12F, 0.55F, tone) * ramp(1.25F, 0.6F, tone) *
					       ramp(0.16F, 0, own.b - own.r));
			/* By night, what is bright is lamplit. */
			cold = rgb_mix(cold, own,
				       dark * ramp(0.15F, 0.55F, luma) * (1 - 0.6F * green));
			pixels[grade.area.x + from + i] = rgb_pixel(cold, dither[i]) | 0xff000000;
		}
}

void KERNEL(light_view)(struct easel *easel)
{
	struct grade grade = choose_grade(easel);
	share_out(grade.area.y, grade.area.y + grade.area.height, grade_row, &grade);
}
