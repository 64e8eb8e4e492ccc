/* Mends the ground, once it is marked. */
#include "photo/survey.h"

/* It is orange, tapers upwards, and reaches no more than about half way to eye level. */
static bool is_cone(const struct survey *survey, const struct region *gap)
{
	const struct look *look = &survey->look;
	int orange = 0, upper = 0, tall = gap->bottom - gap->top;
	REGION_FOR_EACH(at, gap)
	{
		orange += look->red[at] > 70 && look->yellow[at] > 0.55F * look->red[at];
		upper += run->y < gap->top + tall / 2;
	}
	return orange * 6 > gap->area && upper < 0.38F * gap->area && gap->area < 2500 &&
	       tall < 0.55F * (gap->bottom - survey->map->horizon);
}

/* A gap in the ground that is too low for anybody to stand in is a shadow or a drain. A traffic
 * cone is buried too. */
static void close_ground(struct survey *survey)
{
	const struct look *look = &survey->look;
	float *const *kinds = survey->guess.kinds;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = survey->map->surface[at] != PHOTO_GROUND;
	struct regions gaps;
	regions_init(&gaps, look, mask);
	for (const struct region *gap = gaps.all; gap < gaps.all + gaps.count; gap++) {
		bool flat = gap->area <= 500 &&
			    gap->bottom - gap->top <= 0.2F * (gap->bottom - survey->map->horizon) &&
			    region_mean(gap, kinds[GUESS_CAR]) <= 0.4F;
		if (!flat && !is_cone(survey, gap))
			continue;
		REGION_FOR_EACH(at, gap)
		{
			map_mark(survey->map, at, PHOTO_GROUND, 0.9F);
			survey->map->shows[at] = GUESS_GROUND;
		}
	}
	regions_finish(&gaps);
}

/* A scrap of ground among people is somebody's back. */
static void bare_backs(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	g_autofree float *near = plane_create(look);
	plane_blur(look, near, survey->guess.kinds[GUESS_PERSON], 24, 24);
	for (int at = 0; at < look->count; at++)
		mask[at] = map->surface[at] == PHOTO_GROUND || map->level[at] > 30;
	struct regions scraps;
	regions_init(&scraps, look, mask);
	for (const struct region *scrap = scraps.all; scrap < scraps.all + scraps.count; scrap++) {
		if (scrap->area > 5000 || region_mean(scrap, near) < 0.1F)
			continue;
		REGION_FOR_EACH(at, scrap)
		{
			map_mark(map, at, PHOTO_BARE, 1);
			map->level[at] = 0;
		}
	}
	regions_finish(&scraps);
}

/* Follows `count` pixels out of the ground, for as long as they look the same, and marks them in
 * `alike`. Downwards it goes further, since no wall stands before the ground. */
static void follow_ground(const struct survey *survey, int at, int stride, int count, float *alike)
{
	const struct look *look = &survey->look;
	const struct photo_map *map = survey->map;
	float *const *kinds = survey->guess.kinds;
	float left = 0, aside = stride < look->width;
	struct shade ground = { 0 };
	for (int i = 0, run = 0; i < count; i++, at += stride) {
		struct shade own = look_shade(look, at);
		if (map->surface[at] == PHOTO_GROUND) {
			ground = shade_mix(ground, own, fmost(1.0F / ++run, 0.15F));
			left = run > 2 ? fleast(8 + 0.5F * ((float)at / look->width - map->horizon), 50)
				       : 0;
			continue;
		}
		run = 0;
		if (left <= 0)
			continue;
		left -= 0.6F + 6 * aside * kinds[GUESS_WALL][at] + 2 * kinds[GUESS_PERSON][at] + kinds[GUESS_CAR][at] * 3 * ramp(0.04F, 0.12F, shade_contrast(own, ground)) +
			40 * ramp(0.09F, 0.22F, shade_contrast(own, ground)) +
			10 * ramp(0.03F, 0.09F, look->edge[at] / (own.light + 30));
		ground = shade_mix(ground, own, 0.05F);
		alike[at] = fmost(alike[at], left > 0);
	}
}

/* The network leaves a margin round cars, legs and posts, where the road would show. It also takes
 * a smooth stretch of paving for a wall. */
static void spread_ground(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree float *alike = plane_create(look);
	int top = iclamp((int)map->horizon, 0, look->height), width = look->width;
	for (int y = top; y < look->height; y++) {
		follow_ground(survey, y * width, 1, width, alike);
		follow_ground(survey, (y + 1) * width - 1, -1, width, alike);
	}
	for (int x = 0; x < width; x++)
		follow_ground(survey, top * width + x, width, look->height - top, alike);
	for (int at = 0; at < look->count; at++)
		alike[at] += map->surface[at] == PHOTO_GROUND;
	/* One line alone would be a streak. */
	plane_blur(look, alike, alike, 1, 1);
	for (int at = 0; at < look->count; at++)
		if (map->surface[at] == PHOTO_BARE && alike[at] > 0.6F) {
			map_mark(map, at, PHOTO_GROUND, 0.65F);
			map->shows[at] = GUESS_GROUND;
		}
}

/* Among people and things the odds of ground are low, and yet it is the likeliest. It is so, unless
 * it is unlike the rest of that nearby, or lies between upright edges as a leg does. */
static void take_in_gaps(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree float *share = plane_create(look), *light = plane_create(look);
	g_autofree float *plumb = plane_create(look);
	for (int at = 0; at < look->count; at++) {
		share[at] = map->shows[at] == GUESS_GROUND;
		light[at] = share[at] * look->light[at];
	}
	plane_blur(look, share, share, 9, 4);
	plane_blur(look, light, light, 9, 4);
	plane_blur(look, plumb, look->upright, 2, 2);
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = map->surface[at] == PHOTO_GROUND ||
			   (map->surface[at] == PHOTO_BARE && map->shows[at] == GUESS_GROUND &&
			    at > map->horizon * look->width && plumb[at] < 0.05F && survey->guess.kinds[GUESS_WALL][at] < 0.3F &&
			    (look->light[at] + 20) * share[at] > 0.7F * (light[at] + 20 * share[at]));
	struct regions patches;
	regions_init(&patches, look, mask);
	for (const struct region *patch = patches.all; patch < patches.all + patches.count; patch++) {
		if ((patch->area < 150 || region_mean(patch, survey->guess.kinds[GUESS_CAR]) > 0.2F) && region_share(patch, map->surface, PHOTO_GROUND) == 0)
			continue;
		REGION_FOR_EACH(at, patch)
		if (map->surface[at] == PHOTO_BARE || map->confidence[at] < 150)
			map_mark(map, at, PHOTO_GROUND, 0.6F);
	}
	regions_finish(&patches);
}

void survey_ground(struct survey *survey)
{
	take_in_gaps(survey);
	spread_ground(survey);
	close_ground(survey);
	bare_backs(survey);
}
