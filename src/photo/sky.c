/*
 * The photo is cut into calm patches. A patch at the top is sky if it has a sky's colour and is
 * brighter in blue than what surrounds it, since the sky is what lights all that. From such seeds
 * the sky's colour is carried over the whole photo, and patches that match it join: clouds, the far
 * side of a wire, the gaps in a tree. Last, the pixels along its edge take sides.
 */
#include <string.h>

#include "photo/survey.h"

#define CELL 8 /* pixels; the expected colour is kept for squares of this size */

struct patch {
	struct shade shade;
	float edge;  /* its mean */
	float rim;   /* the share of its outline beyond which there is less blue */
	float built; /* its mean */
	float ruled; /* roughly, the share of its outline that is straight */
	float score; /* as a seed */
	bool sky;
};

struct sky {
	const struct survey *survey;
	const struct look *look;
	struct regions regions;
	struct patch *patches;
	uint8_t *mask;
	uint8_t *ruled; /* at or beside a straight line */
	int columns, rows;
	struct shade *expected; /* for each cell */
	float *far;             /* from the cell to known sky, in cells */
};

static float clear_blue(struct shade shade)
{
	float depth = -shade.yellow;
	return ramp(0.08f, 0.22f, depth / (shade.light + 20)) *
	       ramp(0.15f, -0.05f, shade.red / (depth + 5)) *
	       ramp(-1.3f, -0.95f, shade.red / (depth + 5)) * ramp(80, 130, shade_blue(shade));
}

static float overcast(const struct look *look, struct shade shade)
{
	return ramp(12, 3, shade.yellow) * ramp(14, 7, shade.red) *
	       ramp(-16, -6, shade.red - fleast(shade.yellow, 0) * 2) *
	       ramp(0.62f, 0.9f, shade_blue(shade) / fmost(look->white, 170));
}

static float sky_colour(const struct look *look, struct shade shade)
{
	return fmost(clear_blue(shade), overcast(look, shade));
}

static float find_rim(const struct look *look, const struct region *region)
{
	float darker = 0.5f, all = 1;
	for (const struct run *run = region->runs; run; run = run->next) {
		const int ends[2][2] = { { run->from, run->from - 4 },
					 { run->to - 1, run->to + 3 } };
		for (int side = 0; side < 2; side++) {
			int beyond = ends[side][1];
			if (beyond < run->y * look->width || beyond >= (run->y + 1) * look->width)
				continue;
			float drop = shade_blue(look_shade(look, ends[side][0])) -
				     shade_blue(look_shade(look, beyond));
			darker += drop > 12;
			all += fabsf(drop) > 12;
		}
	}
	return darker / all;
}

/* The share of a patch that has something else of it right above, past a solid gap: as walls have.
 */
static float find_holes(const struct look *look, const struct region *region)
{
	g_autofree int *last = g_new0(int, look->width);
	int under = 0;
	REGION_FOR_EACH(at, region)
	{
		int x = at - run->y * look->width;
		if (last[x] >= 0)
			last[x] = run->y - last[x] > 10 ? -1 : run->y;
		under += last[x] < 0;
	}
	return (float)under / region->area;
}

static bool is_under_trees(const struct sky *sky, const struct region *region)
{
	const struct look *look = sky->look;
	if (region->area < 800 || region->bottom > sky->survey->map->horizon + 10)
		return false;
	float leaves = 0;
	for (int y = 0; y < region->top; y++)
		for (int x = region->left; x < region->right; x++)
			leaves += sky->survey->leaves[y * look->width + x] > 0.3f;
	return leaves > 0.55f * region->top * (region->right - region->left);
}

static float seed_score(const struct sky *sky, const struct region *region,
			const struct patch *patch)
{
	const struct look *look = sky->look;
	if (region->area < 120 || (region->top > 6 && !is_under_trees(sky, region)))
		return 0;
	float blue = clear_blue(patch->shade), glare = ramp(238, 250, shade_blue(patch->shade));
	float colour = fmost(sky_colour(look, patch->shade), 0.8f * sky->survey->map->dark);
	float holes = region->top > 6 ? 0 : find_holes(look, region);
	return colour * ramp(0.45f - 0.35f * blue, 0.85f - 0.35f * blue, patch->rim) *
	       ramp(2.3f, 1.3f, patch->edge - 0.6f * ramp(0.02f, 0.005f, patch->built)) *
	       (1 - (1 - blue) * ramp(0.1f, 0.3f, holes) * ramp(0.03f, 0.09f, patch->built)) *
	       (1 - (0.8f - 0.5f * fmost(blue, glare)) * ramp(0.25f, 0.6f, holes)) *
	       (0.6f + 0.4f * ramp(120, 4000, region->area));
}

/* Carries the colour of the sky known so far to every cell, from the nearest, sideways by choice.
 */
static void expect(struct sky *sky)
{
	const struct look *look = sky->look;
	int cells = sky->columns * sky->rows;
	g_autofree struct blend *blends = g_new0(struct blend, cells);
	for (int y = 0, at = 0; y < look->height; y++)
		for (int x = 0; x < look->width; x++, at++)
			if (sky->mask[at])
				blend_add(&blends[y / CELL * sky->columns + x / CELL],
					  look_shade(look, at), 1);
	for (int cell = 0; cell < cells; cell++) {
		sky->expected[cell] = blend_mean(&blends[cell]);
		sky->far[cell] = blends[cell].weight >= 4 ? 0 : 1000;
	}
	for (int pass = 0; pass < 4; pass++) {
		int way = pass % 2 ? -1 : 1;
		for (int cell = way > 0 ? 0 : cells - 1; cell >= 0 && cell < cells; cell += way) {
			int x = cell % sky->columns - way, over = cell - way * sky->columns;
			const int from[] = { x >= 0 && x < sky->columns ? cell - way : cell,
					     over >= 0 && over < cells ? over : cell };
			for (int i = 0; i < 2; i++) {
				if (sky->far[from[i]] + 1 + i < sky->far[cell]) {
					sky->far[cell] = sky->far[from[i]] + 1 + i;
					sky->expected[cell] = sky->expected[from[i]];
				}
			}
		}
	}
}

static int cell_at(const struct sky *sky, int at)
{
	return at / sky->look->width / CELL * sky->columns + at % sky->look->width / CELL;
}

/* Cloud and haze are paler than the sky beside them, and keep its blue. Walls lose it. */
static float mismatch(struct shade seen, struct shade expected, float cloud)
{
	static const struct shade white = { 240, 0, -4 };
	float paler = fclamp(
		(seen.light - expected.light) / fmost(white.light - expected.light, 20), 0, cloud);
	return shade_distance(seen, shade_mix(expected, white, paler));
}

/* Whether the way up from it is bright nearly to the top of the photo: past wires, but no roof. */
static bool is_overhead(const struct sky *sky, const struct region *region)
{
	const struct look *look = sky->look;
	int open = 0;
	for (int x = region->left; x < region->right; x++) {
		int closed = 0;
		for (int y = 0; y < region->top; y++)
			closed += !sky->mask[y * look->width + x];
		open += closed < 8 + region->top / 6;
	}
	return open * 3 > 2 * (region->right - region->left) &&
	       region->right - region->left > (region->bottom - region->top) / 2;
}

static bool joins(const struct sky *sky, const struct region *region, const struct patch *patch,
		  const uint8_t *near)
{
	const struct survey *survey = sky->survey;
	if (region->bottom > survey->map->horizon + 40 + 80 * survey->country &&
	    clear_blue(patch->shade) < 0.7f)
		return false;
	float far = 1000;
	int nearest = 0;
	REGION_FOR_EACH(at, region)
	if (sky->far[cell_at(sky, at)] < far)
		far = sky->far[cell_at(sky, nearest = at)];
	struct blend side = { 0 };
	REGION_FOR_EACH(at, region)
	if (sky->far[cell_at(sky, at)] <= far + 1)
		blend_add(&side, look_shade(sky->look, at), 1);
	struct shade seen = blend_mean(&side), expected = sky->expected[cell_at(sky, nearest)];
	float touch = region_share(region, near, 1) * region->area / sqrtf(region->area);
	/* Where the sky is burnt out, so are walls, and matching its colour means little. */
	float built = patch->built, glare = ramp(240, 250, expected.light),
	      blue = clear_blue(expected);
	float standing = region_mean(region, sky->look->upright);
	float wild = region_mean(region, survey->wild) - built;
	if (touch > 0.3f) {
		if (glare > 0.5f && patch->ruled > 0.25f && wild < 0.15f &&
		    !is_overhead(sky, region))
			return false;
		if (mismatch(seen, expected, 0) < 14 + 14 * blue * clear_blue(seen) - 20 * built &&
		    patch->edge < 2.6f)
			return patch->rim > 0.4f || built < 0.05f;
		return built < 0.04f && patch->ruled < 0.2f &&
		       patch->rim > 0.55f * ramp(0.005f, 0.01f, built) && patch->edge < 1.7f &&
		       mismatch(seen, expected, 1) < 28 && standing < 0.002f &&
		       sky_colour(sky->look, patch->shade) > 0.3f;
	}
	return region->top < survey->map->horizon && patch->rim > 0.8f &&
	       mismatch(seen, expected, 0.3f) < 16 + 10 * blue &&
	       (wild > 0.4f || (region->area > 250 && patch->edge < 1.3f && far < 12 &&
				built < 0.12f + 0.2f * blue - 0.06f * glare));
}

static void take(struct sky *sky, int patch)
{
	sky->patches[patch].sky = true;
	region_fill(&sky->regions.all[patch], sky->mask, 1);
}

static bool sow(struct sky *sky)
{
	struct patch *best = NULL;
	float most = 0;
	for (int i = 0; i < sky->regions.count; i++) {
		const struct region *region = &sky->regions.all[i];
		struct patch *patch = &sky->patches[i];
		*patch = (struct patch){ region_shade(region, sky->look),
					 region_mean(region, sky->look->edge),
					 find_rim(sky->look, region),
					 region_mean(region, sky->survey->built),
					 region_share(region, sky->ruled, 1) * sqrtf(region->area) /
						 4,
					 0,
					 false };
		patch->score = seed_score(sky, region, patch);
		float weight =
			patch->score * (1 + clear_blue(patch->shade)) * sqrtf(sqrtf(region->area));
		if (patch->score > 0.4f && weight > most)
			most = weight, best = patch;
	}
	if (!best)
		return false;
	for (int i = 0; i < sky->regions.count; i++) {
		const struct patch *patch = &sky->patches[i];
		float allowed = 6 + 8 * patch->score + 70 * clear_blue(patch->shade);
		/* White is also the colour of walls in the sun: it must match closely, or be cloud.
		 */
		float soft = ramp(0.04f, 0.015f, patch->built + 0.1f * patch->ruled);
		if (patch->score > 0.3f && mismatch(patch->shade, best->shade, soft) < allowed)
			take(sky, i);
	}
	return true;
}

/* Clouds are too lively to be calm patches. They are the sky's colours, and melt into it. */
static void take_clouds(struct sky *sky)
{
	const struct look *look = sky->look;
	const struct survey *survey = sky->survey;
	g_autofree uint8_t *mask = g_new0(uint8_t, look->count),
			   *near = g_memdup2(sky->mask, look->count);
	for (int at = 0; at < look->count && at < survey->map->horizon * look->width; at++) {
		struct shade shade = look_shade(look, at);
		mask[at] = !sky->mask[at] && look->edge[at] < 14 &&
			   shade.yellow < 8 + 50 * survey->country &&
			   shade.red < 6 + 30 * survey->country && look->upright[at] < 0.02f &&
			   fmost(shade_blue(shade), shade.light) >
				   0.8f * shade_blue(sky->expected[cell_at(sky, at)]);
	}
	mask_grow(look, near, 1);
	struct regions clouds;
	regions_init(&clouds, look, mask);
	for (const struct region *cloud = clouds.all; cloud < clouds.all + clouds.count; cloud++) {
		float touch = 0, hard = 0, standing = 0;
		REGION_FOR_EACH(at, cloud)
		{
			standing += ramp(0.003f, 0.012f, look->upright[at]) *
				    (survey->lines.length_at[at] > 0);
			touch += near[at];
			hard += near[at] && sky->ruled[at];
		}
		bool brighter = region_mean(cloud, look->light) >
				sky->expected[cell_at(sky, cloud->runs->from)].light - 5;
		if (touch > 1.1f * sqrtf(cloud->area) && standing < 0.004f * cloud->area &&
		    (hard < 0.2f * touch || survey->country > 0.5f) &&
		    region_mean(cloud, look->rough) < (brighter ? 0.012f : 0.004f))
			region_fill(cloud, sky->mask, 1);
	}
	regions_finish(&clouds);
}

static void gather(struct sky *sky)
{
	g_autofree uint8_t *near = g_new(uint8_t, sky->look->count);
	bool grew = true;
	for (int round = 0; round < 5 && grew; round++) {
		grew = false;
		expect(sky);
		memcpy(near, sky->mask, sky->look->count);
		mask_grow(sky->look, near, 7);
		for (int i = 0; i < sky->regions.count; i++) {
			const struct region *region = &sky->regions.all[i];
			if (sky->patches[i].sky || region->area < 4 ||
			    !joins(sky, region, &sky->patches[i], near))
				continue;
			take(sky, i);
			grew |= region->area > 40;
		}
	}
	expect(sky);
}

/* A bare or thin tree: a wild texture, reached from the sky, with the sky's colour strewn in it. */
static void look_through_twigs(struct sky *sky)
{
	const struct look *look = sky->look;
	const struct survey *survey = sky->survey;
	g_autofree float *open = plane_create(look), *strewn = plane_create(look);
	g_autofree uint8_t *mask = g_new(uint8_t, look->count);
	for (int at = 0; at < look->count && at < survey->map->horizon * look->width; at++)
		open[at] = ramp(
			60, 20,
			mismatch(look_shade(look, at), sky->expected[cell_at(sky, at)], 0.15f));
	plane_blur(look, strewn, open, 5, 5);
	for (int at = 0; at < look->count; at++)
		mask[at] = sky->mask[at] ||
			   (strewn[at] > 0.1f &&
			    survey->wild[at] - survey->built[at] + 0.15f * strewn[at] > 0.42f &&
			    look->rough[at] > 0.006f);
	struct regions trees;
	regions_init(&trees, look, mask);
	for (const struct region *tree = trees.all; tree < trees.all + trees.count; tree++) {
		if (region_share(tree, sky->mask, 0) == 1)
			continue;
		REGION_FOR_EACH(at, tree)
		{
			if (sky->mask[at])
				continue;
			if (open[at] > 0.5f)
				map_mark(survey->map, at, PHOTO_SKY, 0.45f);
			else if (survey->wild[at] > 0.42f)
				survey->leaves[at] = fmost(survey->leaves[at], 0.45f);
		}
	}
	regions_finish(&trees);
}

/* Floods outwards through pixels of the sky's colour: a short way, or further among twigs. */
static void reach_edges(struct sky *sky)
{
	const struct look *look = sky->look;
	struct photo_map *map = sky->survey->map;
	g_autofree int *queue = g_new(int, look->count);
	int count = 0;
	for (int at = 0; at < look->count; at++) {
		if (sky->mask[at]) {
			queue[count++] = at;
			map_mark(map, at, PHOTO_SKY, 1);
		}
	}
	for (int i = 0; i < count; i++) {
		int from = queue[i], x = from % look->width;
		const int beside[] = { x ? from - 1 : -1, x + 1 < look->width ? from + 1 : -1,
				       from - look->width, from + look->width };
		for (size_t side = 0; side < LENGTH(beside); side++) {
			int at = beside[side];
			if (at < 0 || at >= look->count || sky->mask[at])
				continue;
			int steps = sky->mask[from];
			float built = sky->survey->built[at];
			float off =
				mismatch(look_shade(look, at), sky->expected[cell_at(sky, at)],
					 built < 0.015f && look->rough[at] < 0.012f ? 1 : 0.15f);
			if (steps > (built < 0.08f && (look->light[at] < 240 ||
						       sky->survey->wild[at] > 0.3f)
					     ? 24
					     : 2) ||
			    off > (steps <= 2 ? 36 : 24))
				continue;
			sky->mask[at] = steps + 1;
			queue[count++] = at;
			map_mark(map, at, PHOTO_SKY,
				 steps <= 2 || look->edge[at] < 8 ? 0.8f : 0.45f);
		}
	}
}

void survey_sky(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct sky sky = { survey, look, .columns = divide_up(look->width, CELL),
			   .rows = divide_up(look->height, CELL) };
	g_autofree uint8_t *calm = g_new(uint8_t, look->count),
			   *mask = g_new0(uint8_t, look->count);
	g_autofree uint8_t *ruled = sky.ruled = g_new(uint8_t, look->count);
	for (int at = 0; at < look->count; at++) {
		ruled[at] = survey->lines.length_at[at] >= 14;
		calm[at] = look->edge[at] < 3.2f && !ruled[at];
	}
	mask_grow(look, ruled, 1);
	regions_init(&sky.regions, look, calm);
	g_autofree struct patch *patches = g_new(struct patch, sky.regions.count + 1);
	g_autofree struct shade *expected = g_new(struct shade, sky.columns * sky.rows);
	g_autofree float *far = g_new(float, sky.columns *sky.rows);
	sky.patches = patches, sky.mask = mask, sky.expected = expected, sky.far = far;
	if (sow(&sky)) {
		gather(&sky);
		take_clouds(&sky);
		gather(&sky);
		reach_edges(&sky);
		look_through_twigs(&sky);
	}
	regions_finish(&sky.regions);
}
