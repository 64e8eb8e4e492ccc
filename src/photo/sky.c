/* Mends the sky's outline, where the network takes clouds and sunsets for land, or a pale wall for
 * sky. */
#include "photo/survey.h"

enum { BUDGET = 10 }; /* of tolls */

/* 1 on it, and 0 elsewhere. */
static float *plane_of_sky(const struct survey *survey)
{
	float *plane = plane_create(&survey->look);
	for (int at = 0; at < survey->look.count; at++)
		plane[at] = survey->map->surface[at] == PHOTO_SKY;
	return plane;
}

static struct shade shade_of_sky(const struct survey *survey)
{
	struct blend seen = { 0 };
	for (int at = 0; at < survey->look.count; at++)
		blend_add(&seen, look_shade(&survey->look, at),
			  survey->map->surface[at] == PHOTO_SKY);
	return blend_mean(&seen);
}

/* What it costs the sky to take in a pixel: little where there is no edge, or only a cloud's. A
 * snowy peak is as white as a cloud, but has sky on one side only. */
static float *find_tolls(const struct survey *survey, const float *sky)
{
	const struct look *look = &survey->look;
	float *const *kinds = survey->guess.kinds, *tolls = plane_create(look);
	plane_blur(look, tolls, sky, 40, 30);
	float light = shade_of_sky(survey).light;
	/* By night a tree has no edge against the sky. */
	float dim = 2 * ramp(70, 35, light);
	for (int at = 0; at < look->count; at++) {
		struct shade own = look_shade(look, at);
		float aloft = ramp(0.5F, 0.68F, tolls[at]);
		float built = kinds[GUESS_WALL][at] + kinds[GUESS_WINDOW][at] +
			      0.5F * kinds[GUESS_ROOF][at];
		float cloudy = aloft * ramp(12, 4, own.yellow) * ramp(40, 20, look->edge[at]) *
			       ramp(0.5F, 0.2F, built);
		/* Land is darker than a cloud, or harder, or bluer with distance. */
		float bright = own.light / (light + 1);
		float warm = fmost(ramp(-4, 6, own.red + fmost(own.light - light, 0)),
				   ramp(0.9F, 1, bright));
		/* In a town, it must have been taken for a tree, though it has no green. */
		float unbuilt = fmost(survey->country, ramp(0.4F, 0.6F, kinds[GUESS_PLANT][at]) *
							       ramp(8, 0, own.yellow));
		float billow = ramp(0.55F, 0.72F, bright) * ramp(16, 9, look->edge[at]) *
			       ramp(0.3F, 0.12F, built) * warm * unbuilt;
		cloudy = fmost(cloudy, billow);
		aloft = fmost(aloft, billow);
		tolls[at] = 0.02F + dim * kinds[GUESS_PLANT][at] +
			    fmost(look->edge[at] - 3, 0) * (1 - 0.95F * cloudy) +
			    square(square(built)) + 2 * ramp(0.6F, 0.9F, built) +
			    ramp(0.3F, 0.7F, kinds[GUESS_GROUND][at]) * ramp(190, 140, own.light) +
			    2 * (1 - aloft) * ramp(0.15F, 0.4F, kinds[GUESS_PLANT][at]) *
				    ramp(2.5F, 5, look->edge[at]) +
			    5 * ramp(-20, 0, (float)at / look->width - survey->map->horizon);
	}
	return tolls;
}

/* Carries what is left of the budget from pixel to pixel, in one of four diagonal directions. */
static void sweep(const struct look *look, float *left, const float *tolls, int across, int down)
{
	for (int row = 0; row < look->height; row++)
		for (int column = 0; column < look->width; column++) {
			int at = (down > 0 ? row : look->height - 1 - row) * look->width +
				 (across > 0 ? column : look->width - 1 - column);
			float best = fmost(column ? left[at - across] : 0,
					   row ? left[at - down * look->width] : 0);
			left[at] = fmost(left[at], best - tolls[at]);
		}
}

/* Open sky goes on until it meets an edge. */
static void spread_sky(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree float *left = plane_of_sky(survey);
	g_autofree float *tolls = find_tolls(survey, left);
	plane_blur(look, left, left, 5, 5);
	for (int at = 0; at < look->count; at++)
		left[at] = BUDGET * (left[at] > 0.95F);
	for (int way = 0; way < 4; way++)
		sweep(look, left, tolls, way == 1 || way == 2 ? -1 : 1, way % 2 ? -1 : 1);
	for (int at = 0; at < look->count; at++) {
		float before = map->surface[at] == PHOTO_SKY ? map->confidence[at] / 255.0F : 0;
		if (left[at] > 0)
			map_mark(map, at, PHOTO_SKY,
				 fmost(before, lerp(0.6F, 0.98F, ramp(0, 3, left[at]))));
	}
}

/* Between the branches of a tree, a piece of sky has the shape of a roof. */
static void open_roofs(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	struct shade sky = shade_of_sky(survey);
	g_autofree float *near = plane_of_sky(survey);
	plane_blur(look, near, near, 30, 20);
	for (int at = 0; at < look->count; at++)
		if (map->surface[at] == PHOTO_ROOF && near[at] > 0.1F &&
		    shade_distance(look_shade(look, at), sky) < 20) {
			map_mark(map, at, PHOTO_SKY, 0.55F);
			map->level[at] = 0;
		}
}

/* A sunlit cloud is as ragged as a tree, but has no green and nothing dark in it. */
static void open_crowns(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	float light = shade_of_sky(survey).light;
	g_autofree float *near = plane_of_sky(survey), *dark = plane_create(look);
	plane_blur(look, near, near, 45, 35);
	for (int at = 0; at < look->count; at++)
		dark[at] = look->light[at] < 0.62F * light || look->yellow[at] > 18;
	plane_blur(look, dark, dark, 3, 3);
	for (int at = 0; at < look->count; at++)
		if (map->surface[at] != PHOTO_SKY && map->shows[at] == GUESS_PLANT &&
		    near[at] > 0.6F && dark[at] < 0.03F)
			map_mark(map, at, PHOTO_SKY, 0.9F);
}

/* A doubtful scrap of sky with walls all round it is a pale wall. */
static void close_holes(struct survey *survey)
{
	const struct look *look = &survey->look;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	g_autofree float *walls = plane_create(look);
	for (int at = 0; at < look->count; at++) {
		mask[at] = survey->map->surface[at] == PHOTO_SKY;
		walls[at] =
			survey->guess.kinds[GUESS_WALL][at] + survey->guess.kinds[GUESS_ROOF][at];
	}
	plane_blur(look, walls, walls, 8, 8);
	struct shade sky = shade_of_sky(survey);
	struct regions holes;
	regions_init(&holes, look, mask);
	for (const struct region *hole = holes.all; hole < holes.all + holes.count; hole++) {
		/* Under a blue sky, it takes less to tell a cream wall. */
		struct shade own = region_shade(hole, look);
		float least = sky.yellow < -25 && own.yellow > 0 ? 0.1F * survey->country : 0.3F;
		/* A white sky does not darken lower down, as a wall in the shade does. */
		bool shaded = sky.light > 225 && own.light < 0.88F * sky.light && hole->area > 300;
		if (hole->top <= 2 || region_mean(hole, walls) <= (shaded ? 0.07F : least) ||
		    own.yellow <= (shaded ? -35 : -15))
			continue;
		REGION_FOR_EACH(at, hole)
		map_mark(survey->map, at, PHOTO_BARE, 0.9F);
	}
	regions_finish(&holes);
}

static void firm_wall(struct survey *survey, int at)
{
	struct photo_map *map = survey->map;
	map->shows[at] = map->shows[at] == GUESS_SKY ? GUESS_WALL : map->shows[at];
	map_mark(map, at, PHOTO_BARE, fmost(0.92F, 1 - survey->guess.kinds[GUESS_SKY][at]));
}

/* From a row down, what has those odds of being a wall surely is one. */
static void firm_column(struct survey *survey, int x, float y, float odds)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	for (int at = look_index(look, x, y); at < look->count; at += look->width) {
		bool sky = map->surface[at] == PHOTO_SKY;
		if ((!sky && map->surface[at] != PHOTO_BARE) ||
		    survey->guess.kinds[GUESS_WALL][at] <= odds + 0.15F * sky)
			continue;
		firm_wall(survey, at);
	}
}

/* Doubt that joins no sky, within a wall, would be painted as a blue blot. */
static void firm_blots(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = map->surface[at] == PHOTO_SKY ||
			   (map->surface[at] == PHOTO_BARE &&
			    (map->confidence[at] < 230 || map->shows[at] == GUESS_SKY));
	struct regions blots;
	regions_init(&blots, look, mask);
	for (const struct region *blot = blots.all; blot < blots.all + blots.count; blot++) {
		if (region_share(blot, map->surface, PHOTO_SKY) > 0 ||
		    region_mean(blot, survey->guess.kinds[GUESS_WALL]) < 0.45F ||
		    region_shade(blot, look).yellow < -15 || region_mean(blot, look->rough) > 0.03F)
			continue;
		REGION_FOR_EACH(at, blot)
		firm_wall(survey, at);
	}
	regions_finish(&blots);
}

/* A white wall may be as pale as the sky. But there is no sky under a roofline, or under a wall
 * that goes up out of the photo. */
void survey_pale_walls(struct survey *survey)
{
	struct photo_map *map = survey->map;
	for (int n = 0; n < map->ledge_count; n++) {
		const struct photo_ledge *ledge = &map->ledges[n];
		for (int x = (int)ledge->x0; x <= (int)ledge->x1; x++) {
			float line = ledge_y(ledge, x);
			if (map->surface[look_index(&survey->look, x, line - 4)] == PHOTO_SKY)
				firm_column(survey, x, line + 2, 0.3F);
		}
	}
	for (int x = 0; x < map->width; x++)
		if (map->skyline[x] == 0)
			firm_column(survey, x, 0, 0.6F);
	firm_blots(survey);
	map_trace_skyline(map);
}

void survey_sky(struct survey *survey)
{
	close_holes(survey);
	spread_sky(survey);
	open_roofs(survey);
	open_crowns(survey);
}
