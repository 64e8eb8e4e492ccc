/*
 * The ground is below eye level, reaches the foot of the photo, and has nothing upright in it. Each
 * pixel gives its evidence, and the best border from left to right is found by dynamic programming.
 * What lies under that border teaches the ground's colours, and the border is found again.
 */
#include "photo/palette.h"
#include "photo/survey.h"

#define BEND_COST 1.0F /* for each row that the border climbs, in pixels of sure evidence */

static float grass_colour(struct shade shade)
{
	return ramp(0.1F, 0.25F, shade.yellow / (shade.light + 25)) *
	       ramp(0.16F, 0.06F, shade.red / (shade.light + 25));
}

/* Stone and asphalt are grey, a little warm in the sun and a little blue in the shade. */
static float paving_colour(struct shade shade)
{
	float red = shade.red / (shade.light + 40), yellow = shade.yellow / (shade.light + 40);
	return ramp(0.22F, 0.08F, fabsf(red - 0.4F * yellow)) * ramp(0.45F, 0.22F, fabsf(yellow));
}

/* Makes a plane the same over each piece of the photo, with the pieces of every size having a say.
 */
static void pool(const struct survey *survey, float *plane, float own)
{
	const struct look *look = &survey->look;
	g_autofree float *before = plane_copy(look, plane);
	for (int at = 0; at < look->count; at++)
		plane[at] *= own;
	for (int level = 0; level < SEGMENT_LEVELS; level++)
		segments_pool(&survey->segments, look, level, before, plane,
			      (1 - own) / SEGMENT_LEVELS);
}

/* `standing` is the share of upright edges nearby, and `ahead` is 1 on the way to the vanishing
 * point. */
static float evidence_at(const struct survey *survey, int at, float standing, float ahead)
{
	const struct look *look = &survey->look;
	struct shade shade = look_shade(look, at);
	float grass = grass_colour(shade), rough = look->rough[at];
	float lawn = grass * ramp(0.045F, 0.025F, rough - 0.03F * survey->country) *
		     ramp(0.12F, 0.03F, survey->built[at]) * ramp(0.2F, 0.4F, look->tangle[at]);
	/* Ground is seen at a slant, which draws its texture out sideways. */
	float level = ramp(0.05F, 0.3F, look->flat[at]);
	/* In the country there is little else that it could be. */
	float town = 1 - 0.7F * survey->country;
	/* Joints in the paving ahead look upright, and so do blades of grass. */
	float upright = (4.0F * fleast(standing, 0.35F) + 1.0F * ramp(0, -0.3F, look->flat[at])) *
			(1 - fmost(0.7F * ahead * ramp(0.06F, 0.02F, rough), 0.85F * lawn));
	float bush = ramp(0.3F, 0.6F, survey->leaves[at]) * ramp(0.015F, 0.04F, rough) +
		     0.6F * ramp(0.02F, 0.06F, rough);
	return 0.55F + 0.3F * level + 0.15F * ahead + 0.3F * lawn * survey->country -
	       upright * town - 1.2F * town * (1 - fmost(paving_colour(shade), grass)) -
	       bush * town * (1 - 0.7F * fmost(level, lawn)) -
	       0.4F * town * ramp(40, 15, shade.light - look->black);
}

static void weigh(const struct survey *survey, float *evidence)
{
	const struct look *look = &survey->look;
	for (int at = 0; at < look->count; at++)
		evidence[at] = ramp(0.008F, 0.05F, look->upright[at] * (1 + look->black / 60));
	plane_blur(look, evidence, evidence, 7, 1);
	float horizon = survey->map->horizon, depth = fmost(look->height - horizon, 20);
	for (int y = 0, at = 0; y < look->height; y++) {
		float low = (y - horizon) / depth;
		/* An even surface that goes on above eye level is a wall all the way down. */
		float place = 0.35F * ramp(0.3F, 1, low) - 0.6F * ramp(0.3F, 0, low) -
			      2.0F * ramp(0, -0.2F, low);
		for (int x = 0; x < look->width; x++, at++) {
			float aside = fabsf(x - survey->vanishing.x) / fmost(y - horizon, 0.01F);
			evidence[at] =
				low < -0.2F ? place
					    : place + evidence_at(survey, at, evidence[at],
								  survey->vanishing.strength *
									  ramp(0.9F, 0.4F, aside));
		}
	}
	pool(survey, evidence, 0.25F);
	plane_spread(look, evidence, 20);
	for (int at = 0; at < look->count; at++)
		if (survey->map->surface[at] == PHOTO_SKY ||
		    at < (horizon - 0.2F * depth) * look->width)
			evidence[at] = -2;
}

/* Fills `border` with each column's first row of ground, or the height if it has none. */
static void find_border(const struct look *look, const float *evidence, int *border)
{
	int rows = look->height + 1;
	g_autofree float *best = SCRATCH(float, rows);
	g_autofree int16_t *from = SCRATCH(int16_t, rows * look->width);
	for (int x = 0; x < look->width; x++) {
		int16_t *came = from + x * rows;
		for (int y = 0; y < rows; y++)
			came[y] = y;
		for (int y = 1; y < rows; y++)
			if (best[y - 1] - BEND_COST > best[y])
				best[y] = best[y - 1] - BEND_COST, came[y] = came[y - 1];
		for (int y = rows - 2; y >= 0; y--)
			if (best[y + 1] - BEND_COST > best[y])
				best[y] = best[y + 1] - BEND_COST, came[y] = came[y + 1];
		float below = 0;
		for (int y = rows - 2; y >= 0; y--) {
			int at = y * look->width + x;
			below += evidence[at];
			best[y] += below + 8 * (1 - look->down[at]);
		}
	}
	int y = rows - 1;
	for (int row = 0; row < rows; row++)
		if (best[row] > best[y])
			y = row;
	for (int x = look->width - 1; x >= 0; x--) {
		border[x] = y;
		y = from[x * rows + y];
	}
}

/* Cars and planters are often the colour of the road, but the darkest shadows are under them. */
static void block_above_shadows(const struct look *look, const int *border, float *evidence)
{
	struct blend ground = { 0 };
	for (int x = 0; x < look->width; x++)
		for (int y = border[x]; y < look->height; y++)
			blend_add(&ground, look_shade(look, y * look->width + x), 1);
	float deep = fclamp(0.4F * (blend_mean(&ground).light - look->black), 0, 50);
	g_autofree float *blocked = plane_create(look);
	for (int at = look->count - look->width - 1; at >= 0; at--) {
		float light = look->light[at] - look->black;
		blocked[at] = fmost(0.985F * blocked[at + look->width],
				    ramp(1.3F * deep + 1, 0.7F * deep, light) +
					    ramp(0.7F * deep + 1, 0.4F * deep, light));
	}
	plane_blur(look, blocked, blocked, 8, 0);
	plane_spread(look, blocked, 30);
	for (int at = 0; at < look->count; at++)
		evidence[at] -= 1.3F * blocked[at];
}

/* The share of a patch's top that is at an edge. */
static float sharpness(const struct look *look, const struct region *region, const uint8_t *mask)
{
	int outline = 1, sharp = 1;
	REGION_FOR_EACH(at, region)
	{
		if (run->y < 3 || mask[at - look->width])
			continue;
		int x = at - run->y * look->width;
		outline++;
		sharp += shade_contrast(look_shade(look, look_index(look, x, run->y + 2)),
					look_shade(look, at - 3 * look->width)) > 0.15F;
	}
	return (float)sharp / outline;
}

/* Positive on the ground. */
static void find_ground(const struct survey *survey, float *evidence, float *plane)
{
	const struct look *look = &survey->look;
	const struct photo_map *map = survey->map;
	g_autofree int *border = SCRATCH(int, look->width);
	weigh(survey, evidence);
	find_border(look, evidence, border);
	for (int y = 0, at = 0; y < look->height; y++)
		for (int x = 0; x < look->width; x++, at++)
			plane[at] = y >= border[x]                  ? ramp(0, 0.5F, evidence[at])
				    : map->surface[at] == PHOTO_SKY ? 0
								    : -ramp(150, 30, border[x] - y);
	palette_judge(look, plane, plane);
	plane_spread(look, plane, 8);
	for (int at = 0; at < look->count; at++)
		evidence[at] += 0.6F * (plane[at] - 0.2F);
	if (survey->country < 0.5F)
		block_above_shadows(look, border, evidence);
	find_border(look, evidence, border);

	/* What stands on the ground is cut out of it, and the border is drawn to the photo's edges.
	 */
	for (int y = 0, at = 0; y < look->height; y++)
		for (int x = 0; x < look->width; x++, at++)
			plane[at] = fclamp(evidence[at] + (y >= border[x] ? 0.9F : -0.6F), -1, 1);
	pool(survey, plane, 0.1F);
	plane_spread(look, plane, 6);
}

/*
 * Ground that is cut off by a post or a passer-by goes on in the same rows and the same colour.
 */
static void spread_behind(struct survey *survey, const float *evidence)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree float *like = plane_create(look), *pooled = plane_create(look);
	struct look soft;
	look_init_blurred(&soft, look, 2, 1);
	float haze = 1 + look->black / 60;
	for (int y = 0; y < look->height; y++) {
		for (int way = -1; way <= 1; way += 2) {
			int last = -1;
			for (int x = way > 0 ? 0 : look->width - 1; x >= 0 && x < look->width;
			     x += way) {
				int at = y * look->width + x;
				if (map->surface[at] == PHOTO_GROUND) {
					like[at] = 1;
					if (map->surface[look_index(look, x + 5 * way, y)] ==
					    PHOTO_GROUND)
						last = at;
				} else if (last >= 0 && evidence[at] > -0.9F) {
					like[at] = fmost(
						like[at],
						ramp(0.25F, 0.1F,
						     haze * shade_contrast(
								    look_shade(&soft, at),
								    look_shade(&soft, last))) *
							ramp(0.025F, 0.008F, look->upright[at]));
				}
			}
		}
	}
	look_finish(&soft);
	segments_pool(&survey->segments, look, 0, like, pooled, 0.5F);
	segments_pool(&survey->segments, look, 1, like, pooled, 0.5F);
	for (int at = 0; at < look->count; at++)
		if (pooled[at] > 0.6F && map->surface[at] == PHOTO_BARE)
			map_mark(map, at, PHOTO_GROUND, fleast(pooled[at], 0.95F));
}

static bool is_black(const struct look *look, const struct region *region)
{
	int black = 0;
	REGION_FOR_EACH(at, region)
	black += look->light[at] < 26 && look->edge[at] < 2.5F;
	return black > 0.6F * region->area;
}

/* The row under the last one that has a fair stretch of open sky. */
static int foot_of_sky(const struct photo_map *map)
{
	for (int y = map->height - 1; y >= 0; y--) {
		int open = 0;
		for (int at = y * map->width; at < (y + 1) * map->width; at++)
			open += map->surface[at] == PHOTO_SKY && map->confidence[at] == 255;
		if (open * 12 > map->width)
			return y + 1;
	}
	return 0;
}

void survey_ground(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree float *evidence = plane_create(look), *plane = plane_create(look);
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	find_ground(survey, evidence, plane);
	for (int at = 0; at < look->count; at++)
		mask[at] = plane[at] > 0 && map->surface[at] == PHOTO_BARE;
	struct regions regions;
	regions_init(&regions, look, mask);
	int sky = foot_of_sky(map);
	for (const struct region *region = regions.all; region < regions.all + regions.count;
	     region++) {
		if (region->bottom < look->height * 0.92F || region->area < look->count / 200)
			continue;
		/* Streets are level, so what has sky beside it is a wall. Black may be anything. */
		if ((survey->country < 0.5F && (region->top + region->bottom) / 2 < sky) ||
		    is_black(look, region))
			continue;
		/* A small patch that just peters out is the foot of a wall. */
		bool narrow = region->right - region->left < look->width / 5 &&
			      fabsf((region->left + region->right) / 2.0F - survey->vanishing.x) >
				      look->width / 8.0F;
		if (region->area < look->count / 12 &&
		    (narrow || sharpness(look, region, mask) < 0.45F))
			continue;
		survey->grounded = true;
		REGION_FOR_EACH(at, region)
		map_mark(map, at, PHOTO_GROUND, fleast(0.4F + plane[at], 0.95F));
	}
	regions_finish(&regions);
	if (survey->grounded)
		spread_behind(survey, evidence);
}
