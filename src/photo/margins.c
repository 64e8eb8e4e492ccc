/* The network leaves a margin round cars, legs and posts, where bare road would show. This carries
 * the ground up to them. */
#include "photo/survey.h"

static void add_ground(struct photo_map *map, int at, float confidence)
{
	map_mark(map, at, PHOTO_GROUND, confidence);
	map->shows[at] = GUESS_GROUND;
	map->level[at] = MAX(map->level[at], 220);
}

/* Among people and things the odds of ground are low, and yet it is the likeliest. It is so, unless
 * it is darker than the rest of that nearby, or lies between upright edges as a leg does. */
static void mark_gaps(const struct survey *survey, uint8_t *mask)
{
	const struct look *look = &survey->look;
	const struct photo_map *map = survey->map;
	float *const *kinds = survey->guess.kinds;
	g_autofree float *share = plane_create(look), *light = plane_create(look);
	g_autofree float *plumb = plane_create(look);
	for (int at = 0; at < look->count; at++) {
		share[at] = map->shows[at] == GUESS_GROUND;
		light[at] = share[at] * (look->light[at] + 20);
	}
	plane_blur(look, share, share, 9, 4);
	plane_blur(look, light, light, 9, 4);
	plane_blur(look, plumb, look->upright, 2, 2);
	g_autofree float *rough = plane_create(look);
	plane_blur(look, rough, look->rough, 5, 3);
	for (int at = 0; at < look->count; at++) {
		bool likely = map->shows[at] == GUESS_GROUND && at > map->horizon * look->width &&
			      kinds[GUESS_WALL][at] < 0.3F && kinds[GUESS_PERSON][at] < 0.15F &&
			      kinds[GUESS_CAR][at] < 0.17F;
		bool plain = plumb[at] < 0.05F && rough[at] * kinds[GUESS_WALL][at] < 0.009F &&
			     (look->light[at] + 20) * share[at] > 0.7F * light[at];
		mask[at] = map->surface[at] == PHOTO_GROUND ||
			   (map->surface[at] == PHOTO_BARE && likely && plain);
	}
}

/* One that joins no ground must be large, and no part of a car. */
static void take_in_gaps(struct survey *survey)
{
	struct photo_map *map = survey->map;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, survey->look.count);
	mark_gaps(survey, mask);
	struct regions patches;
	regions_init(&patches, &survey->look, mask);
	for (const struct region *patch = patches.all; patch < patches.all + patches.count;
	     patch++) {
		if (region_share(patch, map->surface, PHOTO_GROUND) == 0 &&
		    (patch->area < 150 ||
		     region_mean(patch, survey->guess.kinds[GUESS_CAR]) > 0.2F))
			continue;
		REGION_FOR_EACH(at, patch)
		if (map->surface[at] == PHOTO_BARE || map->confidence[at] < 150)
			add_ground(map, at, 0.6F);
	}
	regions_finish(&patches);
}

/* What it costs the ground, which had that shade, to take in a pixel. No wall stands before the
 * ground, so what passes for one below it is paving. */
static float toll_at(const struct survey *survey, int at, struct shade ground, bool downwards)
{
	const struct look *look = &survey->look;
	float *const *kinds = survey->guess.kinds;
	float contrast = shade_contrast(look_shade(look, at), ground);
	return 0.6F + 6 * !downwards * kinds[GUESS_WALL][at] +
	       25 * square(kinds[GUESS_PERSON][at]) + 4 * square(kinds[GUESS_THING][at]) +
	       3 * kinds[GUESS_CAR][at] * ramp(0.04F, 0.12F, contrast) +
	       40 * ramp(0.09F, 0.22F, contrast) +
	       10 * ramp(0.03F, 0.09F, look->edge[at] / (look->light[at] + 30));
}

/* Goes along `count` pixels, and marks in `alike` those that follow ground and look like it. */
static void follow_ground(const struct survey *survey, int at, int stride, int count, float *alike)
{
	const struct look *look = &survey->look;
	const struct photo_map *map = survey->map;
	float left = 0;
	struct shade ground = { 0 };
	for (int i = 0, run = 0; i < count; i++, at += stride) {
		if (map->surface[at] == PHOTO_GROUND) {
			float near = (float)at / look->width - map->horizon;
			ground =
				shade_mix(ground, look_shade(look, at), fmost(1.0F / ++run, 0.15F));
			left = run > 2 ? fleast(8 + 0.5F * near, 50) : 0;
			continue;
		}
		run = 0;
		if (left <= 0)
			continue;
		left -= toll_at(survey, at, ground, stride == look->width);
		ground = shade_mix(ground, look_shade(look, at), 0.05F);
		alike[at] = fmost(alike[at], left > 0);
	}
}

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
		if (map->surface[at] == PHOTO_BARE && alike[at] > 0.6F)
			add_ground(map, at, 0.65F);
}

void survey_margins(struct survey *survey)
{
	take_in_gaps(survey);
	spread_ground(survey);
}
