/* A street lamp stands before the photo where it hides least, and lights the snow round it. */
#include <math.h>

#include "winter/fir.h"
#include "winter/light.h"

/* Down from its tip, in half widths of its glass. */
#define GLASS_TOP 2.05F
#define GLASS_FOOT 4.15F
#define FLAME 3.15F
#define WREATH 7.0F

/* Its radius at a depth. Depths below 0 count up from the snow. */
struct turning {
	float depth, radius;
};

static const struct turning head[] = {
	{ 0, 0 },         { 0.3F, 0.07F },  { 0.42F, 0.15F },     { 0.56F, 0.07F },
	{ 0.72F, 0.1F },  { 0.78F, 0.3F },  { 1.05F, 0.3F },      { 1.4F, 0.62F },
	{ 1.85F, 1.16F }, { 1.98F, 1.16F }, { GLASS_TOP, 1.02F }, { GLASS_FOOT, 0.6F },
	{ 4.2F, 0.68F },  { 4.32F, 0.68F }, { 4.5F, 0.36F },      { 4.85F, 0.14F },
	{ 5.05F, 0.27F }, { 5.25F, 0.14F }, { 5.5F, 0.14F },      { 5.55F, 0.22F },
	{ 5.7F, 0.15F },  { 12, 0.19F },
};

static const struct turning base[] = {
	{ -4.3F, 0 },     { -4.2F, 0.3F },  { -4.05F, 0.3F }, { -3.9F, 0.21F }, { -3.3F, 0.24F },
	{ -3.0F, 0.36F }, { -2.85F, 0.4F }, { -2.7F, 0.32F }, { -0.8F, 0.34F }, { -0.6F, 0.47F },
};

static float radius_at(const struct turning *shape, size_t count, float depth)
{
	size_t next = 1;
	while (next < count - 1 && shape[next].depth < depth)
		next++;
	struct turning from = shape[next - 1], to = shape[next];
	return lerp(from.radius, to.radius,
		    unit_clamp((depth - from.depth) / (to.depth - from.depth)));
}

static float loss_behind(const struct easel *easel, struct wash losses, struct lantern lantern)
{
	enum { PROBES = 48 };
	float loss = 0;
	for (int i = 0; i < PROBES; i++) {
		float y = lerp(lantern.top, lantern.foot, (float)i / PROBES);
		bool broad = y < lantern.top + (WREATH + 1) * lantern.half;
		for (int aside = -2; aside <= 2; aside++) {
			float x = lantern.x + aside * lantern.half * (broad ? 1 : 0.3F);
			loss += wash_between(losses, x / easel->step, y / easel->step) *
				(broad ? 1 : 0.4F);
		}
	}
	return loss / (5 * PROBES);
}

/* Of its lower half. There it would seem to grow out of a passer-by. */
static float share_before_somebody(const struct easel *easel, struct lantern lantern)
{
	enum { PROBES = 16 };
	float share = 0;
	for (int i = 0; i < PROBES; i++)
		share += easel_at(easel, STRAY, lantern.x,
				  lerp(lantern.foot, lantern.top, 0.5F * i / PROBES));
	return share / PROBES;
}

/* Beside a large one of the photo's own, it would look pasted in. */
static bool is_by_a_lamp(const struct easel *easel, float x, float reach)
{
	for (int i = 0; i < easel->map->lamp_count; i++) {
		const struct photo_lamp *lamp = &easel->map->lamps[i];
		if (lamp->height * easel->scale.y > 32 * easel->unit &&
		    fabsf(easel_from_map(easel, lamp->x, 0).x - x) < reach)
			return true;
	}
	return false;
}

void plan_lantern(struct easel *easel, struct wash losses)
{
	struct box frame = easel->frame;
	float side = REFERENCE_SIDE * easel->unit, least = 0.62F;
	float tall = easel_tallness(easel), height = lerp(0.68F, 0.84F, tall) * side;
	float foot = easel->height + lerp(0.03F, -0.11F, tall) * side;
	float margin = (easel->setting == SETTING_WINGS ? 0.19F : lerp(0.22F, 0.15F, tall)) * side;
	for (int i = 0; i < 26; i++) {
		float inward = (i - i % 2) * 0.01F * side, from_edge = margin + inward;
		struct lantern lantern = { i % 2 ? frame.x + from_edge
						 : frame.x + frame.width - from_edge,
					   foot - height, foot, height / 18 };
		/* With no snow to stand on, it stands nearer, with its foot out of sight. */
		if (easel_snow_at(easel, lantern.x, foot) < 0.6F) {
			lantern.foot = easel->height + 0.03F * side;
			lantern.top = lantern.foot - height;
		}
		/* It is wanted most where it is dark, and never before the middle. */
		float loss = loss_behind(easel, losses, lantern) + inward / side +
			     0.5F * easel_at(easel, WARMTH, lantern.x,
					     lantern.top + FLAME * lantern.half);
		/* Before a black sky, its post would not be seen. */
		loss += ramp(0.14F, 0.08F,
			     easel_at(easel, MEAN, lantern.x, lantern.foot - 0.35F * height)) *
			easel->map->dark;
		loss += 9 * screened(easel, lantern.x, lantern.foot - 0.25F * height);
		loss += 4 * share_before_somebody(easel, lantern);
		if (from_edge < 0.27F * frame.width && loss < least &&
		    !is_by_a_lamp(easel, lantern.x, 0.45F * side)) {
			least = loss;
			easel->lantern = lantern;
		}
	}
	struct lantern lantern = easel->lantern;
	if (lantern.half == 0)
		return;
	add_warmth(easel, (struct point){ lantern.x, lantern.top + (FLAME + 1) * lantern.half },
		   (struct point){ 0.5F * side, 0.5F * side }, 0.9F * easel->palette.lamps);
}

void light_under_lantern(struct easel *easel)
{
	struct lantern lantern = easel->lantern;
	struct wash warmth = easel->washes[WARMTH];
	for (int y = 0, at = 0; lantern.half > 0 && y < warmth.height; y++)
		for (int x = 0; x < warmth.width; x++, at++) {
			float dx = (x * easel->step - lantern.x) / (13 * lantern.half);
			float dy = (y * easel->step - lantern.foot + lantern.half) /
				   (5 * lantern.half);
			float far = dx * dx + dy * dy;
			warmth.values[at] += easel->palette.lamps * ramp(1, 0, far) /
					     (1 + 4 * far) * ramp(1.3F, 0.2F, warmth.values[at]);
		}
}

/* `across` is from -1 to 1. Two bars part its three panes. */
static struct rgb glass_colour(const struct easel *easel, float across, float depth, float sharp)
{
	float low = (depth - FLAME) / (GLASS_FOOT - FLAME), aside = fabsf(across);
	struct rgb light =
		rgb_mix((struct rgb){ 1, 0.97F, 0.8F }, (struct rgb){ 0.98F, 0.6F, 0.2F },
			ramp(0, 1.5F, across * across + 0.7F * low * low));
	light = rgb_mix(easel->palette.middle, light, fleast(0.5F + easel->palette.lamps, 1));
	float bar = fleast(fabsf(aside - 0.56F) + 0.02F, 1 - aside - 0.03F);
	return rgb_mix(light, (struct rgb){ 0.13F, 0.07F, 0.04F },
		       unit_clamp(0.5F + (0.06F - bar) * sharp));
}

/* Painted iron, which mirrors the sky on one side and its own light on the other. */
static struct rgb iron_colour(const struct easel *easel, float across, float depth, float flare)
{
	float sheen = ramp(0.5F, 0, fabsf(across + 0.45F)),
	      gleam = ramp(0.4F, 0, fabsf(across - 0.55F));
	struct rgb iron = rgb_mix((struct rgb){ 0.03F, 0.045F, 0.06F }, easel->palette.shaded,
				  0.4F * sheen + 0.5F * unit_clamp(flare));
	return rgb_mix(iron, (struct rgb){ 0.9F, 0.6F, 0.3F },
		       easel->palette.lamps * gleam * (depth > GLASS_FOOT) *
			       (0.14F + 0.4F * ramp(12, 4, depth)));
}

/* How far within the snow on its roof, or round its foot. `low` grows downwards from 0 to 1. */
static float within_snow(float aside, float depth, float under, float *low)
{
	if (under > -1.2F) {
		float within = under + 0.55F * ramp(1.5F, 0.2F, fabsf(aside));
		*low = 0.25F + 0.2F * aside + 0.3F * unit_clamp(within);
		return within;
	}
	float u = aside / 1.24F, v = (1.68F - depth) / 0.92F;
	*low = unit_clamp(0.75F - 0.9F * v + 0.25F * u);
	return fleast(0.9F * (1 - sqrtf(u * u + v * v * (v > 0 ? 1 : 9))), 1);
}

static void paint_pixel(struct scenery *scenery, int x, int y, float radius, float flare)
{
	const struct easel *easel = scenery->easel;
	struct lantern lantern = easel->lantern;
	float aside = (x + 0.5F - lantern.x) / lantern.half, sharp = 0.6F * lantern.half;
	float depth = (y + 0.5F - lantern.top) / lantern.half, low;
	float under = (y + 0.5F - lantern.foot) / lantern.half;
	float grain = easel->grain[y % GRAIN_SIDE][x % GRAIN_SIDE];
	float snow = unit_clamp(0.5F + 0.6F * grain +
				0.6F * sharp * within_snow(aside, depth, under, &low));
	if (under > -1.2F)
		scenery_put(scenery, x, y,
			    snow_colour(&easel->palette, 1.1F - 0.7F * low + 0.08F * grain,
					easel_at(easel, WARMTH, x, y)),
			    snow * ramp(0.5F, -0.1F, under) * ramp(1.5F, 0.7F, fabsf(aside)));
	else
		scenery_put(scenery, x, y,
			    snow_colour(&easel->palette, 1.1F - 0.7F * low + 0.08F * grain,
					0.5F * low * easel->palette.lamps),
			    snow);
	float across = aside / (radius + 0.01F);
	scenery_put(scenery, x, y,
		    depth > GLASS_TOP && depth < GLASS_FOOT
			    ? glass_colour(easel, across, depth, sharp)
			    : iron_colour(easel, across, depth, flare),
		    unit_clamp(0.5F + (radius - fabsf(aside)) * sharp) * (depth > 0) * (1 - snow) *
			    (under < 0));
}

static float outline_at(struct lantern lantern, float y)
{
	return fmost(radius_at(head, LENGTH(head), (y - lantern.top) / lantern.half),
		     radius_at(base, LENGTH(base), (y - lantern.foot) / lantern.half));
}

static void hang_wreath(struct scenery *scenery, struct lantern lantern)
{
	enum { SPRIGS = 17 };
	struct point ring[SPRIGS];
	for (int i = 0; i < SPRIGS; i++) {
		float turn = 2 * (float)M_PI * i / SPRIGS;
		ring[i] = (struct point){ lantern.x + 0.95F * lantern.half * sinf(turn),
					  lantern.top +
						  lantern.half * (WREATH + 0.95F * cosf(turn)) };
	}
	paint_garland(scenery, ring, SPRIGS, 0.36F * lantern.half);
}

void paint_lantern(struct scenery *scenery)
{
	struct lantern lantern = scenery->easel->lantern;
	if (lantern.half == 0)
		return;
	hang_wreath(scenery, lantern);
	struct rect area =
		easel_area(scenery->easel, lantern.x - 1.5F * lantern.half, lantern.top,
			   lantern.x + 1.5F * lantern.half, lantern.foot + 0.5F * lantern.half);
	for (int y = area.y; y < area.y + area.height; y++) {
		float radius = outline_at(lantern, y + 0.5F);
		float flare = (outline_at(lantern, y + 1.5F) - radius) * lantern.half;
		for (int x = area.x; x < area.x + area.width; x++)
			paint_pixel(scenery, x, y, radius, flare);
	}
	hang_bulb(scenery, (struct point){ lantern.x, lantern.top + FLAME * lantern.half },
		  0.135F * lantern.half / scenery->easel->unit);
}
