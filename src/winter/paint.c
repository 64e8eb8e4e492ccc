/* Paints each pixel twice: relit, and relit under snow. The loops are written to be vectorised. */
#include <math.h>

#include "winter/light.h"
#include "winter/runs.h"

/* What the photo shows at the pixels of a run. */
struct detail {
	float luma[RUN], above[RUN], below[RUN], grain[RUN];
	float sky[RUN], sky_above[RUN], sky_below[RUN];
	float drifts[RUN];
};

static const uint8_t *row_of(const struct easel *easel, const uint8_t *plane, int x, int y)
{
	return plane + (size_t)iclamp(y, 0, easel->height - 1) * easel->width + x;
}

static void load(float *restrict to, const uint8_t *restrict from, int count)
{
	for (int i = 0; i < count; i++)
		to[i] = from[i] * (1.0F / 255);
}

/* Level snow in perspective. Drifts have height, so they flatten less than the ground does. */
static void read_drifts(float *restrict to, const struct easel *easel, const struct row_run *run)
{
	float side = REFERENCE_SIDE * easel->unit;
	float horizon = fleast(easel->horizon, 0.8F * easel->height) - 0.2F * side;
	/* Roofs, above the horizon, are all taken to be equally far. */
	float below = (run->y - horizon) / side, near = fmost(below, 0.22F);
	float v = 330 * (logf(near) + (below - near) / near) + 64 * GRAIN_SIDE,
	      step = 150 / (near * side);
	const float *upper = easel->drifts[(unsigned)(int)v % GRAIN_SIDE];
	const float *lower = easel->drifts[(unsigned)((int)v + 1) % GRAIN_SIDE];
	float down = v - floorf(v), first = (run->x - easel->width / 2.0F) * step + 64 * GRAIN_SIDE;
	float strength = lerp(0.35F, 1, ramp(0.2F, 0.45F, below));
	for (int i = 0; i < run->count; i++) {
		float u = first + i * step;
		unsigned left = (unsigned)(int)u % GRAIN_SIDE, right = (left + 1) % GRAIN_SIDE;
		to[i] = strength * lerp(lerp(upper[left], lower[left], down),
					lerp(upper[right], lower[right], down), u - (int)u);
	}
}

static void read_detail(struct detail *detail, const struct easel *easel, const struct row_run *run)
{
	int reach = imax((int)lroundf(4 * easel->unit), 1), x = run->x, y = run->y;
	load(detail->luma, row_of(easel, easel->luma, x, y), run->count);
	load(detail->above, row_of(easel, easel->luma, x, y - reach), run->count);
	load(detail->below, row_of(easel, easel->luma, x, y + reach), run->count);
	load(detail->sky, row_of(easel, easel->winter->sky, x, y), run->count);
	load(detail->sky_above, row_of(easel, easel->winter->sky, x, y - 3 * reach / 2),
	     run->count);
	load(detail->sky_below, row_of(easel, easel->winter->sky, x, y + 3 * reach), run->count);
	for (int i = 0; i < RUN; i++)
		detail->grain[i] = easel->grain[y % GRAIN_SIDE][x % GRAIN_SIDE + i];
}

INLINE float greenness(struct rgb own)
{
	return ramp(0.02F, 0.16F, (own.g - 0.45F * own.r - 0.55F * own.b) / (own.g + 0.12F)) *
	       ramp(-0.12F, -0.02F, own.g - own.r);
}

#define WASH(name) run->washes[name][i]

INLINE float warmth_of(const struct row_run *run, int i, float leafy)
{
	return fclamp(WASH(WARMTH), leafy * WASH(TOWNLIGHT), 9);
}

INLINE struct rgb relight(const struct easel *easel, const struct row_run *run, int i,
			  struct rgb own, float leafy)
{
	const struct palette *palette = &easel->palette;
	float luma = rgb_luma(own),
	      warmth = warmth_of(run, i, 0.6F * leafy * ramp(0.3F, 0.8F, WASH(FROST))) *
		       (1 - 0.8F * easel->wild) * (1 - 0.45F * WASH(CAR)),
	      black = easel->black;
	float gain = easel->exposure * sun_gain(luma * WASH(SUN_SLOPE) + WASH(SUN_BASE) - black);
	/* Evening out the light flattens what was in the sun, so its detail is raised again. */
	float crisp = fclamp(0.55F * (luma - WASH(MEAN)) * WASH(MEAN) / (luma + 0.1F) +
				     0.3F * (luma - WASH(NEARBY)),
			     -0.3F, 0.14F);
	gain = lerp(1, gain * (1 + crisp), easel->evening);
	/* Under blue light a yellow wall would be a dirty green. Red keeps its cheer. */
	float yellow = ramp(0.02F, 0.2F, ((own.g < own.r ? own.g : own.r) - own.b) / (luma + 0.2F));
	/* So would the blue of shade and distance under a lamp. */
	float blue = ramp(0, 0.05F, own.b - own.r) * ramp(0.55F, 0.3F, own.b - own.r);
	float lamp = warmth / (0.6F + warmth);
	/* A town has a glow of its own, in which its paint keeps its colour. */
	float town = easel->evening * (1 - easel->wild) * (1 - leafy) *
		     unit_clamp(1 - WASH(GROUND) - WASH(DOUBT));
	float plaster = town * ramp(0, 0.25F, (own.r - own.b) / (luma + 0.2F)) *
			ramp(0.08F, 0.25F, WASH(MEAN));
	/* In the sky's own light, a white wall would be lost against it. */
	float whitewash = town * WASH(SOLID) * ramp(0.55F, 0.8F, WASH(MEAN));
	float muted = 0.18F + 0.45F * yellow * (1 - lamp) * (1 - 0.8F * town) +
		      0.65F * blue * ramp(0, 0.45F, lamp);
	/* A shop's board keeps its own colour, in a whiter light. */
	float board =
		WASH(NAMED) * ramp(0.06F, 0.2F, (fclamp(own.g, own.b, 1) - own.r) / (luma + 0.3F));
	muted *= 1 - board;
	/* A traffic cone would outshine the shop. */
	float garish = ramp(0.1F, 0.5F, WASH(STRAY)) * (1 - WASH(CLEAR)) *
		       ramp(0.2F, 0.42F, own.r - own.g);
	/* So would a gleam of the sunset that the old sky has left behind. */
	float gleam = easel->sunset * ramp(0.05F, 0.2F, own.r - own.b) * ramp(0.1F, 0.4F, luma) *
		      (1 - 0.6F * WASH(SOLID));
	muted = lerp(muted, 0.8F, fclamp(gleam, garish, 1));
	gain *= 1 - 0.3F * garish * easel->evening;
	/* Dimmed as much as the rest, yellow paint would be olive. */
	float ochre = plaster * yellow * ramp(0.14F, 0.05F, own.r - own.g);
	own.g -= (0.08F * plaster * yellow + 0.1F * ochre) * (own.g - own.b);
	gain *= 1 + 0.2F * ochre * (1 - lamp) * ramp(0.9F, 0.75F, luma);
	own = rgb_mix(own, (struct rgb){ luma, luma, luma },
		      easel->evening * lerp(muted, 0.8F, leafy));
	own = rgb_scale((struct rgb){ own.r - black, own.g - black, own.b - black }, gain);
	struct rgb cold = rgb_scale(palette->ambient, WASH(DAYLIGHT) * (1 - WASH(DIMNESS)));
	cold = rgb_mix(cold, rgb_scale((struct rgb){ 1.16F, 1.04F, 1.0F }, rgb_luma(cold)),
		       (0.15F * town + 0.3F * ochre + fclamp(0.5F * plaster, 0.5F * whitewash, 1)) *
			       fclamp(palette->lamps, 0, 1));
	/* Halfway from blue to gold is a dull grey, so that is passed quickly, and on the rosy
	 * side. */
	float gold = lerp(lamp, 0.62F * ramp(0.04F, 0.64F, lamp), 0.7F);
	struct rgb light = rgb_mix(cold,
				   rgb_mix((struct rgb){ 1.7F, 1.12F, 0.5F },
					   (struct rgb){ 1.1F, 1.1F, 1.05F }, board),
				   gold);
	light.g *= 1 - 0.13F * gold * (1 - gold);
	/* On what is yellow already, a golden light would be orange. */
	light.g += 0.16F * gold * yellow * town;
	struct rgb lit = { own.r * light.r + palette->gloom.r, own.g * light.g + palette->gloom.g,
			   own.b * light.b + palette->gloom.b };
	/* No wall outshines the snow and the windows, as it did in the sun. */
	float wall = (WASH(MEAN) - black) * gain * rgb_luma(light);
	lit = rgb_scale(lit,
			1 / (1 + 0.55F * town * fclamp(palette->lamps, 0, 1) *
					 ramp(1.8F, 0.6F, warmth) * fclamp(wall - 0.36F, 0, 1)));
	float glow = WASH(INTERIOR) * fclamp(2.2F * (luma - black) + 0.1F, 0, 0.42F) *
		     (1 - 0.5F * ramp(0.03F, 0.15F, own.r - own.b));
	lit = (struct rgb){ lit.r + glow, lit.g + 0.52F * glow,
			    lit.b + 0.14F * glow - 0.5F * WASH(INTERIOR) * palette->gloom.b };
	/* Lamplight hangs in the snowy air. */
	lit = rgb_mix(lit, (struct rgb){ 1, 0.68F, 0.36F }, 0.14F * lamp * lamp);
	return rgb_mix(lit, run_colour(run, NEW_SKY, i), WASH(HAZE));
}

/* How far a pixel is lit as the sky is. */
INLINE float skylit(const struct row_run *run, int i, struct rgb own)
{
	float apart = rgb_distance(own, run_colour(run, OLD_SKY, i)) / (WASH(SKY_RANGE) + 0.01F);
	return fclamp(WASH(SKY_NEAR) * ramp(1, 0.08F, apart), WASH(SKY_CORE), 1);
}

/* The new sky, darker by as much as the pixel was darker than the old one. */
INLINE struct rgb under_new_sky(const struct row_run *run, int i, struct rgb own)
{
	float ratio = (rgb_luma(own) + 0.05F) / (rgb_luma(run_colour(run, OLD_SKY, i)) + 0.05F);
	ratio = fclamp(ratio + 0.03F * WASH(SKY_CORE) + WASH(SKY_OPEN), 0, 1);
	return rgb_scale(run_colour(run, NEW_SKY, i), ratio * (0.7F + 0.3F * ratio));
}

/* Snow on a pixel. */
struct paint_layer {
	float cover, tone;
	float onset; /* from 0 for where snow shows first, to 1 */
};

INLINE struct paint_layer layer_over(struct paint_layer top, struct paint_layer bottom)
{
	float cover = top.cover + bottom.cover * (1 - top.cover),
	      share = top.cover / (cover + 1e-4F);
	return (struct paint_layer){ cover, lerp(bottom.tone, top.tone, share),
				     lerp(bottom.onset, top.onset, share) };
}

INLINE struct paint_layer blanket(const struct row_run *run, const struct detail *detail, int i)
{
	float luma = detail->luma[i], grain = detail->grain[i], roof = WASH(ROOF);
	float lie = luma * WASH(LIE_SLOPE) + WASH(LIE_BASE);
	/* Below 0 in joints and gutters, and under the edges of tiles. */
	float raised = (luma - WASH(NEARBY)) / (WASH(NEARBY) + 0.15F);
	float groove =
		(luma - 0.5F * (detail->above[i] + detail->below[i])) / (WASH(NEARBY) + 0.15F);
	float bank = ramp(0.3F, 0.7F, WASH(BANK) + WASH(HEAP) + 0.15F * grain);
	raised *= (1 - bank) * (1 - 0.85F * WASH(SMOTHER));
	groove *= (1 - bank) * (1 - 0.95F * WASH(SMOTHER));
	float showing = ramp(-0.06F, -0.45F,
			     groove * (1 + 1.5F * roof) + 0.05F * grain + 0.05F * WASH(PATCHY));
	float doubt = WASH(DOUBT) * (1 - bank);
	float deep =
		ramp(0.3F, 0.62F,
		     lie + 0.08F * grain + 0.08F * WASH(PATCHY) +
			     doubt * (0.5F * raised + 0.04F * grain - 0.3F * detail->drifts[i]));
	float thin = 0.92F * ramp(0, 0.3F, WASH(SLUSH)) *
		     ramp(0.15F, 0.95F,
			  WASH(SLUSH) + 1.5F * raised + 0.12F * grain + 0.12F * WASH(PATCHY) -
				  0.5F * detail->drifts[i]);
	deep += thin - deep * thin;
	/* A tyre or a doorway is darker than what is round it. */
	float shape = (luma - 0.5F * (WASH(NEARBY) + WASH(MEAN))) / (WASH(MEAN) + 0.1F);
	deep *= 1 - 0.85F * doubt * ramp(-0.08F, -0.5F, shape);
	return (struct paint_layer){
		fclamp(bank, deep * (0.98F - (0.16F + 0.4F * roof) * showing), 1),
		doubt * fclamp(0.7F * shape, -0.4F, 0.15F) + WASH(RELIEF) +
			(0.55F + 0.7F * roof) * raised / (1 + 5 * fabsf(raised)) + 0.075F * grain -
			0.45F * (1 - 0.6F * roof) * detail->drifts[i] - 0.12F * showing,
		0.45F - 1.5F * raised + 0.3F * WASH(PATCHY) + 0.35F * grain,
	};
}

/* Leaves that catch the light face up, so those are the ones that catch snow. */
INLINE struct paint_layer frost(const struct row_run *run, const struct detail *detail, int i,
				float leafy, float plenty)
{
	float luma = detail->luma[i], spread = 1 / (WASH(DEVIATION) + 0.02F);
	/* Along a long, hard edge it would leave a dark line. */
	float bough = fclamp((WASH(NEARBY) - WASH(MEAN)) * spread,
			     lerp(-3, -0.55F, ramp(0.05F, 0.1F, WASH(DEVIATION))), 9);
	float twig = (luma - WASH(NEARBY) + 0.35F * (luma - detail->above[i])) * spread;
	float seen = 0.6F * bough + 0.7F * twig + 1.3F * (WASH(MEAN) - 0.2F);
	float guessed = 1.1F * WASH(PATCHY) + 0.15F * detail->grain[i] + 0.25F * bough +
			0.5F * detail->sky_above[i] - 0.15F +
			WASH(BACKLIT) * (0.05F + 0.28F * fclamp(twig, -2, 0));
	float lift = lerp(seen, guessed,
			  fclamp(WASH(BACKLIT), ramp(0.16F, 0.02F, WASH(MEAN)) * 0.5F, 1)) +
		     (0.15F + 0.3F * ramp(0.01F, 0.05F, WASH(DEVIATION))) * detail->grain[i] +
		     3 * (plenty - 0.45F);
	return (struct paint_layer){ leafy * unit_clamp(0.5F * plenty * ramp(-2, 0, lift) +
							0.74F * ramp(-0.55F, 0.9F, lift)),
				     0.26F + 0.3F * WASH(MEAN) + 0.2F * fclamp(lift, -1, 2.5F) +
					     0.1F * fclamp(bough, -1, 1.5F),
				     0.75F - 0.35F * lift };
}

/* The top of whatever stands against the sky, and of small things that the map passes over. */
INLINE struct paint_layer rime(const struct row_run *run, const struct detail *detail, int i)
{
	float luma = detail->luma[i], uneven = 0.25F * WASH(PATCHY) + 0.2F * detail->grain[i];
	float top = ramp(0.25F, 0.8F,
			 detail->sky_above[i] - detail->sky[i] - detail->sky_below[i] + uneven);
	float edge = (luma - detail->above[i]) / (WASH(NEARBY) + 0.2F);
	float small = 0.75F * ramp(0.04F, 0.16F, WASH(SHELF)) *
		      ramp(0.2F, 0.55F, edge * (1 + 2 * uneven));
	float band = ramp(0.12F, 0.3F, WASH(SHELF) * (1 + uneven)) *
		     ramp(0.1F, 0.35F, (luma - WASH(FLOOR)) / (luma + 0.15F) * (1 + uneven));
	float proud =
		fclamp((luma - WASH(NEARBY)) / (WASH(NEARBY) + 0.15F) + 0.5F * edge, -0.5F, 0.3F);
	small = fclamp(0.9F * ramp(0.05F, 0.25F, WASH(CREST)) *
			       ramp(0.35F, 0.7F, WASH(CREST) + 1.6F * proud + 0.5F * uneven),
		       small, 1);
	return (struct paint_layer){ WASH(RIME) * fclamp(top, fclamp(small, 0.88F * band, 1), 1),
				     0.5F + 0.45F * luma + 0.4F * uneven, 0.4F - uneven };
}

static bool is_open_sky(const struct row_run *run)
{
	int shut = 0;
	for (int i = 0; i < RUN; i++)
		shut |= WASH(SKY_CORE) + WASH(SKY_OPEN) - WASH(BANK) - WASH(HEAP) < 1.999F;
	return !shut;
}

/* Nothing of the photo is left there. */
static void paint_sky(struct easel *easel, const struct row_run *restrict run)
{
	size_t start = (size_t)run->y * easel->width + run->x;
	uint32_t *restrict bare = easel->winter->bare.pixels + start;
	uint32_t *restrict snowy = easel->winter->snowy.pixels + start;
	const float *restrict grain = &easel->grain[run->y % GRAIN_SIDE][run->x % GRAIN_SIDE];
	for (int i = 0, count = run->count; i < count; i++) {
		uint32_t pixel = rgb_pixel(run_colour(run, NEW_SKY, i), 0.5F + 0.9F * grain[i]);
		bare[i] = pixel | onset_bits(0);
		snowy[i] = pixel | 0xff000000;
	}
}

/* Most runs have no leaves or no blanket, and each case gets a loop without that work. */
INLINE void paint_with(const struct easel *restrict easel, const struct row_run *restrict run,
		       const struct detail *restrict detail, bool leaves, bool lies)
{
	const struct paint_layer none = { 0 };
	size_t start = (size_t)run->y * easel->width + run->x;
	uint32_t *restrict bare = easel->winter->bare.pixels + start;
	uint32_t *restrict snowy = easel->winter->snowy.pixels + start;
	for (int i = 0, count = run->count; i < count; i++) {
		struct rgb own = rgb_of(bare[i]);
		float green = greenness(own);
		float leafy = ramp(0.3F, 0.8F, WASH(FROST) * (1 + 2.5F * green));
		/* A wall shows between the leaves as something pale and smooth. */
		leafy *= 1 - (1 - green) *
				     ramp(0.5F, 1.2F,
					  (WASH(NEARBY) - WASH(MEAN)) / (WASH(DEVIATION) + 0.03F)) *
				     ramp(0.95F, 0.7F, WASH(FROST));
		leafy *= 1 - (1 - green) * ramp(-0.2F, 0, detail->luma[i] - WASH(BEHIND));
		leafy = leaves ? leafy : 0;
		/* With the sky's share of its light, it would rim every roof. */
		struct rgb body = rgb_scale(
			own,
			lerp(1, unit_clamp((detail->luma[i] + 0.01F) / (rgb_luma(own) + 0.01F)),
			     WASH(SKY_NEAR)));
		/* Green paint is bluer than leaves are, and yellow paint is redder. */
		float paint = fclamp(ramp(0.02F, 0.1F, (own.b - own.r) / (own.g + 0.1F)),
				     WASH(SOLID) * ramp(0.08F, 0.02F, own.g - own.r), 1);
		float summer = green * (1 - paint * ramp(0.3F, 0.05F, WASH(FROST)));
		struct rgb dry = relight(easel, run, i, body, summer > leafy ? summer : leafy);
		float sky = skylit(run, i, own), solid = 1 - detail->sky[i];
		struct paint_layer lying = lies ? blanket(run, detail, i) : none;
		struct paint_layer hoar =
			leaves ? frost(run, detail, i, leafy, easel->frost) : none;
		struct paint_layer edge = rime(run, detail, i);
		/* Frost melts into the sky, with no dark leaf showing between them. */
		struct rgb behind = under_new_sky(run, i, own);
		struct rgb frosted = rgb_mix(
			dry,
			rgb_mix(behind, run_colour(run, NEW_SKY, i), unit_clamp(1.5F * hoar.cover)),
			sky);
		dry = rgb_mix(dry, behind, sky);
		hoar.cover *= 1 - sky;
		edge.cover *= solid;
		lying.cover *= fclamp(solid, ramp(0.3F, 0.7F, WASH(BANK) + WASH(HEAP)), 1);
		struct paint_layer snow = layer_over(lying, layer_over(hoar, edge));
		struct rgb white = snow_colour(
			&easel->palette, snow.tone * WASH(DAYLIGHT),
			warmth_of(run, i, leafy) * (1 - 0.55F * WASH(ROOF) * (1 - easel->wild)));
		/* Far off, what was as pale as the sky is lost in it. */
		float mist = easel->wild * fclamp(2.5F * (WASH(HAZE) - 0.03F), 0, 0.75F) *
			     ramp(0.45F, 0.1F, rgb_distance(own, run_colour(run, OLD_SKY, i)));
		white = rgb_mix(white, run_colour(run, NEW_SKY, i), mist);
		frosted = rgb_mix(frosted, run_colour(run, NEW_SKY, i), mist);
		float dither = 0.5F + 0.9F * detail->grain[i];
		bare[i] = rgb_pixel(dry, dither) | onset_bits(snow.onset);
		snowy[i] =
			rgb_pixel(rgb_mix(frosted, white, snow.cover * (1 - WASH(CLEAR))), dither) |
			0xff000000;
	}
}

static void paint_run(struct easel *easel, const struct row_run *restrict run)
{
	if (is_open_sky(run)) {
		paint_sky(easel, run);
		return;
	}
	int leaves = 0, lies = 0;
	for (int i = 0; i < RUN; i++) {
		leaves |= WASH(FROST) > 0.08F;
		lies |= fabsf(WASH(LIE_BASE)) + fabsf(WASH(LIE_SLOPE)) + WASH(DOUBT) + WASH(SLUSH) +
				WASH(BANK) + WASH(HEAP) >
			0.02F;
	}
	struct detail detail;
	read_detail(&detail, easel, run);
	if (lies)
		read_drifts(detail.drifts, easel, run);
	if (leaves && lies)
		paint_with(easel, run, &detail, true, true);
	else if (leaves)
		paint_with(easel, run, &detail, true, false);
	else if (lies)
		paint_with(easel, run, &detail, false, true);
	else
		paint_with(easel, run, &detail, false, false);
}

void KERNEL(paint_pixels)(struct easel *easel)
{
	KERNEL(runs_visit)(easel, OLD_SKY, RIME, UNHIDDEN, paint_run);
}
