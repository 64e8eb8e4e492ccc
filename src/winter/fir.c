#include "winter/fir.h"

#include <math.h>

#include "base/random.h"
#include "winter/flecks.h"

struct plant {
	struct scenery *scenery;
	GArray *flecks;
	struct rng rng;
	float needle; /* the length of one; far away, of a tuft */
};

struct shoot {
	struct locus at, way;
	float length;
	float load; /* of snow, about 1 */
	float tone;
	int forks; /* the generations of twigs that it bears */
};

/* The way that a bough's flat side faces. */
static const struct locus upward = { 0, -1, 0.25F };

static struct locus moved(struct locus from, struct locus way, float by)
{
	return (struct locus){ from.x + by * way.x, from.y + by * way.y, from.z + by * way.z };
}

static struct locus normalised(struct locus way)
{
	return moved((struct locus){ 0 }, way,
		     1 / sqrtf(way.x * way.x + way.y * way.y + way.z * way.z + 1e-6F));
}

static struct locus crossed(struct locus a, struct locus b)
{
	return normalised((struct locus){ a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z,
					  a.x * b.y - a.y * b.x });
}

/* From -1 to 1 each way. */
static struct locus any_way(struct plant *plant)
{
	uint32_t bits = rng_next(&plant->rng);
	return (struct locus){ (float)(bits & 1023) / 512 - 1, (float)(bits >> 10 & 1023) / 512 - 1,
			       (float)(bits >> 20 & 1023) / 512 - 1 };
}

static struct plant plant_begin(struct scenery *scenery, struct point place, float needle)
{
	float unit = scenery->easel->unit;
	return (struct plant){ scenery, g_array_sized_new(false, false, sizeof(struct fleck), 4096),
			       rng_stream((uint32_t)(int)(place.x / unit),
					  (uint32_t)(int)(place.y / unit)),
			       fmost(needle, 2.5F) };
}

static void plant_paint(struct plant *plant, float haze)
{
	KERNEL_PICK(paint_flecks)(plant->scenery, plant->flecks, 1.3F * plant->needle, haze);
	g_array_unref(plant->flecks);
}

/* Needles all round one place of a shoot, and snow on top. `left` falls to 0 at the tip. */
static void clothe(struct plant *plant, const struct shoot *shoot, float left)
{
	enum { NEEDLES = 4 };
	struct fleck flecks[NEEDLES + 1];
	float needle = plant->needle;
	for (int i = 0; i < NEEDLES; i++) {
		struct locus any = any_way(plant), way = moved(any, shoot->way, 0.8F);
		flecks[i] =
			(struct fleck){ moved(shoot->at, shoot->way, 0.15F * i * needle),
					{ 0.8F * needle * way.x, 0.8F * needle * (way.y + 0.25F) },
					0.5F + 0.06F * needle,
					0.62F - 0.3F * any.y + 0.15F * any.z,
					FLECK_NEEDLE };
	}
	struct locus any = any_way(plant);
	float heap = shoot->load * (0.3F + 0.7F * sqrtf(left)) * (0.8F + 0.25F * any.x);
	struct locus on = moved(moved(shoot->at, upward, (0.15F + 0.6F * heap) * needle), any,
				0.15F * needle);
	flecks[NEEDLES] = (struct fleck){ on, { 0, 0 }, heap * needle, shoot->tone, FLECK_SNOW };
	g_array_append_vals(plant->flecks, flecks, NEEDLES + (heap > 0.25F));
}

static bool is_off_screen(const struct plant *plant, const struct shoot *shoot)
{
	const struct easel *easel = plant->scenery->easel;
	float reach = shoot->length + 4 * plant->needle;
	return shoot->at.x < -reach || shoot->at.x > easel->width + reach || shoot->at.y < -reach ||
	       shoot->at.y > easel->height + reach;
}

/* Whether all that a bough may come to lies behind what has been painted. */
static bool is_covered(const struct plant *plant, const struct shoot *shoot)
{
	const struct easel *easel = plant->scenery->easel;
	for (int i = 0; i < 12; i++) {
		struct locus at = moved(shoot->at, shoot->way, 0.37F * (i % 4) * shoot->length);
		int row = i / 4;
		float y = at.y + (0.4F * row - 0.2F) * shoot->length;
		if (!scenery_hides(plant->scenery, (int)fclamp(at.x, 0, easel->width - 1),
				   (int)fclamp(y, 0, easel->height - 1)))
			return false;
	}
	return true;
}

/* It bends under its snow. Returns its tip. */
static struct locus grow(struct plant *plant, struct shoot shoot)
{
	float step = 0.6F * plant->needle, next = 0.2F * shoot.length, side = 1;
	if (is_off_screen(plant, &shoot) || (shoot.forks > 0 && is_covered(plant, &shoot)))
		return shoot.at;
	for (int i = 0, steps = (int)(shoot.length / step) + 1; i < steps; i++) {
		float left = 1 - (float)i / steps;
		shoot.way.y += (0.75F * left + 0.1F) * shoot.load / steps;
		shoot.way = normalised(moved(shoot.way, any_way(plant), 0.035F));
		shoot.at = moved(shoot.at, shoot.way, step);
		clothe(plant, &shoot, left);
		if (shoot.forks == 0 || i * step < next)
			continue;
		next = i * step +
		       plant->needle * rng_range(&plant->rng, 0.5F, 0.9F) * (shoot.forks + 0.6F);
		side = -side;
		struct locus aside = crossed(shoot.way, upward), any = any_way(plant);
		struct shoot twig = {
			shoot.at,
			normalised(moved(moved(shoot.way, aside, 0.9F * side), any, 0.22F)),
			shoot.length * (0.06F + 0.55F * MIN(left, 1.25F - left)) *
				(1 + 0.25F * any.z),
			shoot.load * (0.8F + 0.22F * any.x),
			shoot.tone - 0.04F - 0.09F * side * aside.x,
			shoot.forks - 1,
		};
		if (twig.length > plant->needle)
			grow(plant, twig);
	}
	return shoot.at;
}

/* So little light gets to the trunk that the boughs behind it need not be grown. */
static void fill_core(struct plant *plant, struct fir fir)
{
	float height = fir.foot - fir.top, needle = plant->needle;
	for (int row = 2; row * 0.8F * needle < height; row++) {
		float down = row * 0.8F * needle, reach = 0.42F * fir.reach * down / height;
		for (int i = 0; i < reach / needle * 2.5F; i++) {
			struct locus any = any_way(plant);
			struct fleck fleck = { { fir.x + any.x * reach, fir.top + down,
						 -0.1F * fir.reach },
					       { any.x * needle, 2 * needle },
					       MIN(0.8F * needle, 0.3F * reach + 0.5F),
					       0.35F + 0.3F * any.y,
					       FLECK_NEEDLE };
			g_array_append_val(plant->flecks, fleck);
		}
	}
}

static void deck_bough(struct plant *plant, struct fir fir, struct locus tip, float length)
{
	struct locus any = any_way(plant);
	struct locus at = { lerp(fir.x, tip.x, 0.85F + 0.1F * any.y), tip.y + plant->needle,
			    tip.z + 3 * plant->needle };
	struct fleck bauble = { at, { 0, 0 }, 0.0115F * (fir.foot - fir.top), 1, FLECK_BERRY };
	if (fabsf(any.z) > 0.15F + 1.3F * length / fir.reach)
		return;
	if (any.x > 0 && tip.z > 0.15F * length)
		g_array_append_val(plant->flecks, bauble);
	else
		hang_bulb(plant->scenery, (struct point){ at.x, at.y }, 1.1F);
}

static void grow_tree(struct plant *plant, struct fir fir)
{
	float height = fir.foot - fir.top, unit = plant->scenery->easel->unit;
	grow(plant, (struct shoot){ { fir.x, fir.top + 0.07F * height, 0 },
				    { 0, -1, 0 },
				    0.07F * height,
				    0.35F,
				    1,
				    0 });
	float down = 0.045F, turn = 0;
	while (down < 0.92F) {
		turn = fmodf(turn + 0.618F, 1);
		float angle = (turn * 1.16F - 0.08F) * G_PI;
		struct locus any = any_way(plant);
		float length = fir.reach * (0.02F + 1.12F * down) * (0.95F + 0.22F * any.x);
		struct locus way = normalised((struct locus){
			cosf(angle), lerp(-0.45F, 0.2F, sqrtf(down)) + 0.1F * any.y, sinf(angle) });
		struct locus tip = grow(
			plant, (struct shoot){ { fir.x, fir.top + down * height, 0 },
					       way,
					       length,
					       lerp(0.55F, fir.dress == FIR_DECKED ? 0.72F : 0.95F,
						    ramp(0, 0.25F, down)) +
						       0.2F * any.z,
					       0.97F - 0.12F * way.x,
					       2 });
		for (int i = 0; fir.dress != FIR_PLAIN && i < 1 + (length > 130 * unit); i++) {
			struct locus off = any_way(plant);
			float out = 0.9F - 0.35F * i + 0.1F * off.z;
			if (off.x > 1 - length / (65 * unit) && tip.z > 0.2F * length)
				hang_bulb(plant->scenery,
					  (struct point){ lerp(fir.x, tip.x, out) +
								  0.15F * length * off.y,
							  tip.y - 0.1F * length * (1 - out) },
					  1);
		}
		if (fir.dress == FIR_DECKED)
			deck_bough(plant, fir, tip, length);
		down += ((fir.dress == FIR_DECKED ? 0.045F : 0.09F) * length +
			 0.35F * plant->needle) /
			height;
	}
	fill_core(plant, fir);
}

void paint_fir(struct scenery *scenery, struct fir fir)
{
	/* Haze hides how coarse a far one is. */
	float needle = (0.022F * fir.reach + 2.5F * scenery->easel->unit) * (1 + 0.9F * fir.haze);
	struct plant plant = plant_begin(scenery, (struct point){ fir.x, fir.top }, needle);
	grow_tree(&plant, fir);
	plant_paint(&plant, fir.haze);
}

void paint_boughs(struct scenery *scenery, const struct point *tips, int count)
{
	float unit = scenery->easel->unit, width = scenery->easel->width;
	struct plant plant = plant_begin(scenery, (struct point){ 0 }, 14 * unit);
	for (int i = 0; i < count; i++) {
		struct locus any = any_way(&plant);
		float length = 350 * unit * (1 + 0.15F * any.z), aside = 1 - 2 * tips[i].x / width;
		struct locus way = normalised((struct locus){ 1.3F * aside + 0.45F * any.x,
							      0.42F - 0.25F * fabsf(aside), 0.7F });
		/* It will droop. */
		struct locus from = moved((struct locus){ tips[i].x, tips[i].y - 0.2F * length,
							  0.3F * tips[i].y + 40 * unit * any.y },
					  way, -0.9F * length);
		struct locus tip =
			grow(&plant, (struct shoot){ from, way, length, 0.74F + 0.12F * any.z,
						     0.8F - 0.12F * way.x + 0.1F * any.y, 2 });
		/* One that began in the open sky would hang from nothing. */
		for (struct locus root = from;
		     root.y > 0 && easel_at(scenery->easel, SKY, root.x, root.y) > 0.5F &&
		     root.x > 0 && root.x < width;) {
			root = moved(root, way, -0.75F * length);
			root.y -= 0.14F * length;
			grow(&plant, (struct shoot){ root, way, length, 0.7F, 0.75F, 2 });
		}
		for (int k = 0; k < 1 + i % 2; k++)
			hang_bulb(scenery,
				  (struct point){ lerp(tip.x, from.x, 0.2F) + 40 * k * unit * any.y,
						  lerp(tip.y, from.y, 0.15F + 0.3F * k) },
				  1);
	}
	plant_paint(&plant, 0);
}

void paint_garland(struct scenery *scenery, const struct point *path, int count, float thickness)
{
	struct plant plant = plant_begin(scenery, path[0], 8.5F * scenery->easel->unit);
	for (int i = 0; i < count; i++) {
		struct locus at = { path[i].x, path[i].y, 0 };
		for (int k = 0; k < 8; k++) {
			struct locus way = any_way(&plant);
			way = normalised(
				(struct locus){ 1.5F * way.x, 0.8F * way.y, 0.4F * way.z + 0.4F });
			grow(&plant,
			     (struct shoot){ at, way, thickness * rng_range(&plant.rng, 0.6F, 1.1F),
					     fclamp(0.25F - 1.1F * way.y, 0, 0.95F), 1.1F, 1 });
		}
		struct locus off = moved(at, any_way(&plant), 0.45F * thickness);
		if (i % 3 == 0)
			hang_bulb(scenery, (struct point){ off.x, off.y + 0.15F * thickness }, 1);
		for (int k = 0; i % 7 == 2 && k < 5; k++) {
			struct fleck berry = { moved(off, any_way(&plant), plant.needle),
					       { 0, 0 },
					       0.5F * plant.needle,
					       1,
					       FLECK_BERRY };
			berry.at.z = thickness;
			g_array_append_val(plant.flecks, berry);
		}
	}
	plant_paint(&plant, 0);
}
