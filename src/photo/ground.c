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

/* A gap that is too low for anybody to stand in is a shadow, a drain or the paint of a crossing. */
static bool is_flat(const struct survey *survey, const struct region *gap)
{
	int tall = gap->bottom - gap->top;
	bool streak = gap->right - gap->left > 3 * tall &&
		      region_mean(gap, survey->guess.kinds[GUESS_PERSON]) < 0.1F;
	return gap->area <= (streak ? 4000 : 500) &&
	       tall <= (streak ? 0.36F : 0.2F) * (gap->bottom - survey->map->horizon);
}

static void close_ground(struct survey *survey)
{
	const struct look *look = &survey->look;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = survey->map->surface[at] != PHOTO_GROUND;
	struct regions gaps;
	regions_init(&gaps, look, mask);
	for (const struct region *gap = gaps.all; gap < gaps.all + gaps.count; gap++) {
		if (!is_flat(survey, gap) && !is_cone(survey, gap))
			continue;
		REGION_FOR_EACH(at, gap)
		{
			map_mark(survey->map, at, PHOTO_GROUND, 0.9F);
			survey->map->shows[at] = GUESS_GROUND;
			survey->map->level[at] = 255;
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

void survey_ground(struct survey *survey)
{
	survey_margins(survey);
	close_ground(survey);
	bare_backs(survey);
}
