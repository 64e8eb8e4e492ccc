/* Finds the cars and passers-by that got between the camera and the view. */
#include "photo/survey.h"

enum { LEAST_DROP = 62 }; /* from the horizon to the foot of what is near */

static bool stands(const struct photo_map *map, int at)
{
	return guess_is_before_walls(map->shows[at]) && map->surface[at] != PHOTO_GROUND;
}

/* Column by column, since a near car overlaps the far ones. */
static void mark_near(const struct photo_map *map, uint8_t *mask)
{
	for (int x = 0; x < map->width; x++)
		for (int top = 0, foot; top < map->height; top = foot + 1) {
			for (foot = top; foot < map->height && stands(map, foot * map->width + x);)
				foot++;
			float drop = foot - map->horizon;
			if (drop < LEAST_DROP || foot - top < 0.22F * drop)
				continue;
			/* What reaches far above eye level is a post or a tree. */
			for (int y = imax(top, (int)(map->horizon - 0.4F * drop)); y < foot; y++)
				mask[y * map->width + x] = 1;
		}
}

/* The photographer may have meant what is whole, and surely meant what is in the middle. */
static float odds_of_chance(const struct photo_map *map, const struct region *thing)
{
	float aside = fabsf((float)(thing->left + thing->right) / map->width - 1);
	bool cut = thing->left == 0 || thing->right == map->width || thing->bottom == map->height;
	bool somebody = region_share(thing, map->shows, GUESS_PERSON) > 0.4F;
	if (somebody && !cut)
		return 0;
	/* A shop may have set out its tables or its flowers, or parked its own van. */
	if (region_share(thing, map->shows, GUESS_THING) > 0.35F ||
	    region_share(thing, map->clear, 0) < 0.91F)
		return 0;
	/* A row of parked cars looks well under snow. */
	float tall = (float)thing->area / (thing->right - thing->left);
	return (cut ? 1 : 0.8F) * ramp(0.15F, 0.4F, aside) * ramp(55, 85, tall + 15 * somebody);
}

void survey_clutter(struct survey *survey)
{
	struct photo_map *map = survey->map;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, survey->look.count);
	mark_near(map, mask);
	struct regions things;
	regions_init(&things, &survey->look, mask);
	for (int i = 0; i < things.count; i++)
		region_fill(&things.all[i], map->clutter,
			    (uint8_t)(255 * odds_of_chance(map, &things.all[i])));
	regions_finish(&things);
}
