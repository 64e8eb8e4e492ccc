/* Takes the sun out of the photo, and plans the light that falls on it instead. */
#include <math.h>

#include "winter/light.h"

/* The old light is the luma, smoothed within edges: a guided filter that guides itself. */
static void find_sun(struct easel *easel)
{
	enum { RADIUS = 9 };
	struct wash *washes = easel->washes, luma = washes[LUMA];
	struct wash base = washes[SUN_BASE] = wash_blurred(easel->pool, luma, RADIUS, RADIUS);
	struct wash slope = washes[SUN_SLOPE] = wash_new(easel->pool);
	for (int i = 0; i < wash_count(luma); i++)
		slope.values[i] = luma.values[i] * luma.values[i];
	wash_blur(easel->pool, slope, RADIUS, RADIUS);
	for (int i = 0; i < wash_count(luma); i++) {
		float variance = fmost(slope.values[i] - base.values[i] * base.values[i], 0);
		slope.values[i] = variance / (variance + 0.035F);
		base.values[i] *= 1 - slope.values[i];
	}
	wash_blur(easel->pool, slope, RADIUS, RADIUS);
	wash_blur(easel->pool, base, RADIUS, RADIUS);
}

/* Brings the walls of every photo near one brightness, and a hazy one's darkest near black. */
static void find_exposure(struct easel *easel)
{
	const struct wash *washes = easel->washes;
	int counts[256] = { 0 }, count = wash_count(washes[LUMA]), darkest = 0;
	for (int i = 0; i < count; i++)
		counts[(int)(unit_clamp(washes[LUMA].values[i]) * 255)]++;
	for (int below = 0; (below += counts[darkest]) < count / 200;)
		darkest++;
	easel->black = easel->map->outdoors ? fleast(0.8F * darkest / 255, 0.3F) : 0;
	double sum = 0, weights = 0;
	for (int i = 0; i < count; i++) {
		float luma = washes[LUMA].values[i];
		float weight = 1.02F - washes[SKY].values[i] - washes[GROUND].values[i] -
			       0.7F * washes[FOLIAGE].values[i];
		float sun = luma * washes[SUN_SLOPE].values[i] + washes[SUN_BASE].values[i];
		sum += weight * (luma - easel->black) * sun_gain(sun - easel->black);
		weights += weight;
	}
	float mean = fmost((float)(sum / weights), 0.05F);
	easel->exposure = fclamp(powf(0.45F / mean, mean > 0.45F ? 0.35F : 0.7F), 0.85F,
				 1.45F + 3 * easel->black);
}

void add_warmth(struct easel *easel, struct point centre, struct point reach, float strength)
{
	struct wash warmth = easel->washes[WARMTH];
	float step = (float)easel->step;
	int right = (int)fclamp((centre.x + reach.x) / step + 1, 0, warmth.width);
	int bottom = (int)fclamp((centre.y + reach.y) / step + 1, 0, warmth.height);
	for (int y = (int)fmost((centre.y - reach.y) / step, 0); y < bottom; y++)
		for (int x = (int)fmost((centre.x - reach.x) / step, 0); x < right; x++) {
			float dx = ((x + 0.5F) * step - centre.x) / reach.x;
			float dy = ((y + 0.5F) * step - centre.y) / reach.y;
			float far = dx * dx + dy * dy, rest = unit_clamp(1 - far);
			int at = y * warmth.width + x;
			/* A frosted tree would turn brown. */
			rest *= 1 - 0.55F * easel->washes[FOLIAGE].values[at];
			float *sum = &warmth.values[at];
			*sum += strength * rest * rest / (1 + 6.5F * far) *
				unit_clamp(1 - *sum / 1.2F) *
				(1 - 0.6F * easel->washes[BANK].values[at]);
		}
}

float foot_of_wall(const struct easel *easel, float x, float y)
{
	struct wash ground = easel->washes[GROUND];
	int column = (int)(x / easel->step), row = (int)fclamp(y / easel->step, 0, ground.height);
	while (row < ground.height && wash_at(ground, column, row) < 0.5F)
		row++;
	return (float)(row * easel->step);
}

float lit_area(const struct easel *easel)
{
	struct wash interior = easel->washes[INTERIOR];
	float sum = 0;
	for (int i = 0; i < wash_count(interior); i++)
		sum += interior.values[i] * easel->washes[SHOP].values[i];
	return easel->lit_pixels + sum * easel->step * easel->step;
}

/* The afterglow catches what was brightest in a landscape, most of all on the heights and in a
 * path across the snow. The rest stays blue. */
static void light_landscape(struct easel *easel)
{
	struct wash *washes = easel->washes, any = washes[LUMA];
	float glow = easel->wild *
		     ramp(0, 0.28F, easel->palette.afterglow.r - easel->palette.afterglow.b);
	if (glow <= 0)
		return;
	struct wash around = wash_blurred(easel->pool, any, 40, 30);
	for (int y = 0, at = 0; y < any.height; y++)
		for (int x = 0; x < any.width; x++, at++) {
			float aside = (float)x / any.width - 0.3F, low = (float)y / any.height;
			float path = ramp(0.2F + 0.35F * low, 0, fabsf(aside - 0.15F * low)) *
				     ramp(1.25F, 0.55F, low);
			float caught = ramp(-0.15F, 0.3F,
					    (washes[NEARBY].values[at] - around.values[at]) /
						    (around.values[at] + 0.15F));
			washes[WARMTH].values[at] +=
				0.62F * glow * ramp(0.1F, 0.35F, washes[NEARBY].values[at]) *
				(caught * (0.3F + 0.6F * ramp(0, 0.25F, washes[HAZE].values[at])) +
				 0.55F * path * lerp(caught, 1, washes[GROUND].values[at]));
		}
	wash_drop(easel->pool, around);
}

/* A face would be ashen in the blue light, and a shop lights its name. What looks like lettering
 * close under the sky is more often a row of attic windows. */
static void light_names(struct easel *easel)
{
	struct wash warmth = easel->washes[WARMTH];
	struct wash near = easel->washes[NAMED] =
		wash_blurred(easel->pool, easel->washes[CLEAR], 12, 12);
	for (int i = 0; i < wash_count(near); i++) {
		warmth.values[i] = fmost(
			warmth.values[i],
			0.6F * near.values[i] *
				ramp(0.2F, 0.03F,
				     easel->map->portrait ? 0 : easel->washes[HAZE].values[i]) *
				easel->palette.lamps * easel->evening);
		near.values[i] = ramp(0, 0.2F, near.values[i]);
	}
}

/* Shops' windows get a lamp, and so do other dark places among plumb lines, a little above eye
 * level. It only multiplies, and so does no harm to a door or a shadow. */
static void light_interiors(struct easel *easel)
{
	struct wash *washes = easel->washes,
		    interior = washes[INTERIOR] = survey_plumb_lines(easel);
	wash_blur(easel->pool, interior, 16, 8);
	float side = REFERENCE_SIDE * easel->unit, lamps = fleast(easel->palette.lamps, 1) *
							   (easel->map->view ? 1 : easel->evening) *
							   (1 - easel->wild);
	struct wash leaves = wash_blurred(easel->pool, washes[FOLIAGE], 8, 8);
	for (int x = 0; x < interior.width; x++) {
		float foot = foot_of_wall(easel, x * easel->step, easel->horizon);
		float eye = fclamp(foot - easel->horizon, 0.06F * side, 0.16F * side);
		for (int y = 0, at = x; y < interior.height; y++, at += interior.width) {
			float height =
				(fleast(easel->horizon, 0.85F * easel->height) - y * easel->step) /
				eye;
			interior.values[at] =
				lamps *
				fmost(washes[SHOP].values[at] +
					      washes[GLASS].values[at] *
						      fmost(ramp(2.6F, 1.6F, height),
							    easel->map->view),
				      0.75F * (!easel->map->view || easel->map->street) *
					      ramp(0.04F, 0.2F, interior.values[at]) *
					      ramp(-0.5F, 0.2F, height) * ramp(2.2F, 1, height)) *
				ramp(0.4F, 0.05F, leaves.values[at] + washes[CLEAR].values[at]);
		}
	}
	wash_blur(easel->pool, interior, 8, 2);
	struct wash people = wash_blurred(easel->pool, washes[STRAY], 2, 5);
	for (int i = 0; i < wash_count(interior); i++) {
		/* A dark coat would seem to be seen through. */
		interior.values[i] *= ramp(0.45F, 0.05F, people.values[i]);
		interior.values[i] *= ramp(
			0.42F, 0.2F,
			0.5F * (washes[NEARBY].values[i] + washes[MEAN].values[i]) - easel->black);
		washes[WARMTH].values[i] += 0.5F * interior.values[i];
		/* No snow falls there. */
		washes[RIME].values[i] *= ramp(0.7F, 0.4F, interior.values[i]);
		/* A blank wall has no goods in it. */
		interior.values[i] *=
			lerp(0.35F, 1.15F, ramp(0.02F, 0.08F, washes[DEVIATION].values[i]));
	}
	wash_drop(easel->pool, people);
	wash_drop(easel->pool, leaves);
}

/* Their light falls out onto the snow before them. */
static void spill_interiors(struct easel *easel)
{
	struct wash *washes = easel->washes,
		    spill = wash_blurred(easel->pool, washes[INTERIOR], 10, 2);
	for (int at = spill.width; at < wash_count(spill); at++)
		spill.values[at] = fclamp(spill.values[at - spill.width] *
						  (0.993F - 0.025F * washes[GROUND].values[at]),
					  spill.values[at], 1);
	wash_blur(easel->pool, spill, 12, 2);
	for (int i = 0; i < wash_count(spill); i++)
		washes[WARMTH].values[i] += 0.9F * spill.values[i] * washes[GROUND].values[i];
	wash_drop(easel->pool, spill);
}

/* What is both brighter and more golden than all around it may be a lamp. It stays warm. */
static void keep_lamps(struct easel *easel)
{
	struct wash *washes = easel->washes, gold = wash_new(easel->pool);
	for (int i = 0; i < wash_count(gold); i++) {
		struct rgb own = easel_colour(easel, RED, i);
		gold.values[i] = (0.6F * own.r + 0.4F * own.g - own.b) * washes[LUMA].values[i] *
				 ramp(0.5F, 0.7F, own.g / (own.r + 0.01F)) *
				 ramp(0, 0.08F, own.r - own.g) *
				 (1 - washes[SKY].values[i] - washes[FOLIAGE].values[i] -
				  washes[GROUND].values[i] - washes[ROOF].values[i]);
	}
	/* By day, what is that large is sun on a wall. */
	int reach = (int)lerp(11, 30, easel->map->dark);
	struct wash around = wash_blurred(easel->pool, gold, reach, reach);
	for (int i = 0; i < wash_count(gold); i++)
		gold.values[i] = ramp(0.04F, 0.2F, gold.values[i] - 1.5F * around.values[i]) *
				 ramp(0.4F, 0.1F,
				      washes[SKY_NEAR].values[i] + washes[FROST].values[i] +
					      washes[STRAY].values[i]);
	wash_blur(easel->pool, gold, 6, 6);
	for (int i = 0; i < wash_count(gold); i++)
		washes[WARMTH].values[i] += fleast(2 * gold.values[i], 1) * easel->evening *
					    (1 - easel->wild) * (1 - easel->sunset) *
					    fleast(easel->palette.lamps, 1);
	wash_drop(easel->pool, around);
	wash_drop(easel->pool, gold);
}

static float measure_sunset(const struct easel *easel)
{
	const struct wash *washes = easel->washes;
	float warmth = 0, weights = 20;
	for (int i = 0; i < wash_count(washes[SKY]); i += 7) {
		warmth += washes[SKY_CORE].values[i] *
			  (washes[RED].values[i] - washes[BLUE].values[i]);
		weights += washes[SKY_CORE].values[i];
	}
	return easel->evening * ramp(0.06F, 0.22F, warmth / weights);
}

/* Walls darken upwards as the sky does, so that what was as bright as the sky is so still. */
static void dim_walls(struct easel *easel)
{
	struct wash *washes = easel->washes, dimness = washes[DIMNESS] = wash_new(easel->pool);
	float old = 0.85F, weights = 1;
	for (int i = 0; i < wash_count(dimness); i += 7) {
		old += washes[SKY_CORE].values[i] * rgb_luma(easel_colour(easel, OLD_SKY, i));
		weights += washes[SKY_CORE].values[i];
	}
	old = old / weights - easel->black;
	float relit = old * sun_gain(old) * easel->exposure * rgb_luma(easel->palette.ambient);
	for (int y = 0; y < dimness.height; y++) {
		float sky = rgb_luma(easel_colour(easel, NEW_SKY, y * dimness.width));
		float share = fclamp(1 - 1.05F * sky / fmost(relit, 0.01F), 0, 0.2F) *
			      easel->evening * (1 - easel->wild);
		for (int x = 0; x < dimness.width; x++)
			dimness.values[y * dimness.width + x] = share;
	}
	wash_blur(easel->pool, dimness, 0, 12);
}

/* By night, snow has the warmth of the lamps that the photo shows over it. */
static void light_by_night(struct easel *easel)
{
	struct wash *washes = easel->washes, gold = wash_new(easel->pool);
	for (int i = 0; i < wash_count(gold); i++)
		gold.values[i] = fmost(washes[RED].values[i] - washes[BLUE].values[i], 0);
	wash_blur(easel->pool, gold, 30, 45);
	for (int i = 0; i < wash_count(gold); i++)
		washes[WARMTH].values[i] += 0.9F * easel->map->dark *
					    ramp(0.01F, 0.14F, gold.values[i]) *
					    fmost(washes[GROUND].values[i], washes[BANK].values[i]);
	wash_drop(easel->pool, gold);
}

/* In the sky's light alone, a frosted tree would be a blue stain on the wall behind it. */
static void light_trees(struct easel *easel)
{
	struct wash *washes = easel->washes,
		    town = washes[TOWNLIGHT] = wash_blurred(easel->pool, washes[BUILT], 45, 30);
	float lamps = 0.5F * fleast(easel->palette.lamps, 1) * easel->evening * (1 - easel->wild);
	for (int i = 0; i < wash_count(town); i++)
		town.values[i] = lamps * ramp(0.1F, 0.55F, town.values[i]) *
				 (1 - washes[SKY_EDGE].values[i]);
}

/* The share of lamplight that a place in a view takes. What the sun lit is as bright as it may be.
 */
static float in_a_view(const struct easel *easel, int at)
{
	const struct wash *washes = easel->washes;
	float snow = unit_clamp(washes[GROUND].values[at] + washes[SLUSH].values[at] +
				washes[FROST].values[at]);
	return 0.8F * lerp(ramp(0.75F, 0.3F, washes[MEAN].values[at]), 1, snow);
}

/* A bank has only soft light on it, and not the shapes of what it hides. A room has its own. */
void settle_warmth(struct easel *easel)
{
	struct wash warmth = easel->washes[WARMTH], bank = easel->washes[BANK];
	if (easel->map->outdoors && easel->map->dark > 0)
		light_by_night(easel);
	light_trees(easel);
	struct wash soft = wash_blurred(easel->pool, warmth, 36, 12);
	for (int y = 0, at = 0; y < warmth.height; y++)
		for (int x = 0; x < warmth.width; x++, at++) {
			struct point in = easel_inside(easel, x * easel->step, y * easel->step);
			warmth.values[at] =
				lerp(warmth.values[at], soft.values[at], bank.values[at]) *
				(easel->setting == SETTING_CABIN && in.x > 0 && in.y > 0
					 ? easel->map->view * in_a_view(easel, at)
					 : 1);
		}
	wash_drop(easel->pool, soft);
}

void plan_light(struct easel *easel)
{
	struct wash *washes = easel->washes, any = washes[LUMA];
	find_sun(easel);
	find_exposure(easel);
	dim_walls(easel);
	easel->sunset = measure_sunset(easel);
	washes[WARMTH] = wash_new(easel->pool);
	washes[DAYLIGHT] = wash_new(easel->pool);
	struct wash haze = washes[HAZE] = wash_blurred(easel->pool, washes[SKY], 22, 22);
	light_landscape(easel);
	light_names(easel);
	keep_lamps(easel);
	light_interiors(easel);
	spill_interiors(easel);
	for (int y = 0, at = 0; y < any.height; y++) {
		float down = 2 * (y + 0.5F) / any.height - 1;
		float level = ramp(0.45F, 0, fabsf(y - easel->horizon / easel->step) / any.height);
		for (int x = 0; x < any.width; x++, at++) {
			float across = 2 * (x + 0.5F) / any.width - 1;
			washes[DAYLIGHT].values[at] =
				1 +
				easel->evening * (0.05F - 0.15F * (across * across + down * down));
			/* What is low against the sky is far away, behind much falling snow. */
			haze.values[at] =
				easel->evening * (0.03F + haze.values[at] * (0.1F + 0.6F * level));
		}
	}
}
