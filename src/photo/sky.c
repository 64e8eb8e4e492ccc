/*
 * The photo is cut into calm patches. A patch at the top is sky if it has a sky's colour and is
 * brighter in blue than what surrounds it, since the sky is what lights all that. From such seeds
 * the sky's colour is carried over the whole photo, and patches that match it join: clouds, the far
 * side of a wire, the gaps in a tree. Last, the pixels along its edge take sides.
 */
#include "photo/sky.h"

#include <string.h>

static float clear_blue(struct shade shade)
{
	float depth = -shade.yellow;
	return ramp(0.08F, 0.22F, depth / (shade.light + 20)) *
	       ramp(0.15F, -0.05F, shade.red / (depth + 5)) *
	       ramp(-1.3F, -0.95F, shade.red / (depth + 5)) * ramp(80, 130, shade_blue(shade));
}

static float overcast(const struct look *look, struct shade shade)
{
	return ramp(12, 3, shade.yellow) * ramp(14, 7, shade.red) *
	       ramp(-16, -6, shade.red - fleast(shade.yellow, 0) * 2) *
	       ramp(0.62F, 0.9F, shade_blue(shade) / fmost(look->white, 170));
}

static float sky_colour(const struct look *look, struct shade shade)
{
	return fmost(clear_blue(shade), overcast(look, shade));
}

static float find_rim(const struct look *look, const struct region *region)
{
	float darker = 0.5F, all = 1;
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
	g_autofree int *last = SCRATCH(int, look->width);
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
			leaves += sky->survey->leaves[y * look->width + x] > 0.3F;
	return leaves > 0.55F * region->top * (region->right - region->left);
}

static float seed_score(const struct sky *sky, const struct region *region,
			const struct patch *patch)
{
	const struct look *look = sky->look;
	if (region->area < 120 || (region->top > 6 && !is_under_trees(sky, region)))
		return 0;
	float blue = clear_blue(patch->shade), glare = ramp(238, 250, shade_blue(patch->shade));
	float colour = fmost(sky_colour(look, patch->shade), 0.8F * sky->survey->map->dark);
	float holes = region->top > 6 ? 0 : find_holes(look, region);
	/* In the country there are no blue walls, and what is brighter beside it is cloud. */
	float open = sky->survey->country * ramp(0.3F, 0.7F, blue) * ramp(1500, 4000, region->area);
	holes *= 1 - open;
	return fmost(colour, 0.8F * open) *
	       fmost(ramp(0.45F - 0.35F * blue, 0.85F - 0.35F * blue, patch->rim), open) *
	       ramp(2.3F, 1.3F, patch->edge - 0.6F * ramp(0.02F, 0.005F, patch->built)) *
	       (1 - (1 - blue) * ramp(0.1F, 0.3F, holes) * ramp(0.03F, 0.09F, patch->built)) *
	       (1 - (0.8F - 0.5F * fmost(blue, glare)) * ramp(0.25F, 0.6F, holes)) *
	       (0.6F + 0.4F * ramp(120, 4000, region->area));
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
	    clear_blue(patch->shade) < 0.7F)
		return false;
	float far = 1000;
	int nearest = 0;
	REGION_FOR_EACH(at, region)
	if (sky->far[sky_cell_at(sky, at)] < far)
		far = sky->far[sky_cell_at(sky, nearest = at)];
	struct blend side = { 0 };
	REGION_FOR_EACH(at, region)
	if (sky->far[sky_cell_at(sky, at)] <= far + 1)
		blend_add(&side, look_shade(sky->look, at), 1);
	struct shade seen = blend_mean(&side), expected = sky->expected[sky_cell_at(sky, nearest)];
	float touch = region_share(region, near, 1) * region->area / sqrtf(region->area);
	/* Where the sky is burnt out, so are walls, and matching its colour means little. */
	float built = patch->built, glare = ramp(240, 250, expected.light),
	      blue = clear_blue(expected);
	float standing = region_mean(region, sky->look->upright);
	float wild = region_mean(region, survey->wild) - built;
	if (sky_colour(sky->look, patch->shade) < 0.05F &&
	    sky_mismatch(patch->shade, expected, 1) > 25 + 60 * survey->country)
		return false;
	/* A pale patch among plumb lines is a wall. */
	if (clear_blue(patch->shade) < 0.5F &&
	    region_mean(region, sky->standing) > 0.006F + 0.02F * ramp(0.3F, 0.5F, wild))
		return false;
	if (touch > 0.3F) {
		if (glare > 0.5F && patch->ruled > 0.25F &&
		    region_mean(region, sky->standing) > 0.004F && wild < 0.15F &&
		    !is_overhead(sky, region))
			return false;
		if (sky_mismatch(seen, expected, 0) <
			    14 + 14 * blue * clear_blue(seen) - 20 * built &&
		    patch->edge < 2.6F)
			return patch->rim > 0.4F || built < 0.05F;
		return built < 0.04F && patch->ruled < 0.2F &&
		       patch->rim > 0.55F * ramp(0.005F, 0.01F, built) && patch->edge < 1.7F &&
		       sky_mismatch(seen, expected, 1) < 28 && standing < 0.002F &&
		       sky_colour(sky->look, patch->shade) > 0.3F;
	}
	return region->top < survey->map->horizon && patch->rim > 0.8F &&
	       sky_mismatch(seen, expected, 0.3F) < 16 + 10 * blue &&
	       (wild > 0.4F || (region->area > 250 && patch->edge < 1.3F && far < 12 &&
				built < 0.12F + 0.2F * blue - 0.06F * glare));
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
		if (patch->score > 0.4F && weight > most)
			most = weight, best = patch;
	}
	if (!best)
		return false;
	for (int i = 0; i < sky->regions.count; i++) {
		const struct patch *patch = &sky->patches[i];
		float allowed = 6 + 8 * patch->score + 70 * clear_blue(patch->shade);
		/* White is also the colour of walls in the sun: it must match closely, or be cloud.
		 */
		float soft = ramp(0.04F, 0.015F, patch->built + 0.1F * patch->ruled);
		bool beyond_doubt = patch->score > 0.97F && sky->regions.all[i].area > 4000;
		if (beyond_doubt || (patch->score > 0.3F &&
				     sky_mismatch(patch->shade, best->shade, soft) < allowed))
			take(sky, i);
	}
	return true;
}

static void gather(struct sky *sky)
{
	g_autofree uint8_t *near = SCRATCH(uint8_t, sky->look->count);
	bool grew = true;
	for (int round = 0; round < 5 && grew; round++) {
		grew = false;
		sky_expect(sky);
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
	sky_expect(sky);
}

/* Walls in the sun are as white as a burnt-out sky, but no sky has a building on top of it. */
static void drop_walls(struct sky *sky)
{
	const struct look *look = sky->look;
	const struct survey *survey = sky->survey;
	g_autofree float *solid = plane_create(look);
	for (int at = look->width; at < look->count; at++)
		solid[at] =
			solid[at - look->width] +
			(!sky->mask[at] && survey->leaves[at] < 0.25F && survey->wild[at] < 0.35F);
	struct regions pieces;
	regions_init(&pieces, look, sky->mask);
	for (const struct region *piece = pieces.all; piece < pieces.all + pieces.count; piece++)
		if (piece->top > 6 && clear_blue(region_shade(piece, look)) < 0.3F &&
		    region_mean(piece, solid) > 14 + 0.12F * piece->top +
							0.4F * sqrtf(piece->area) +
							200 * survey->country)
			region_fill(piece, sky->mask, 0);
	regions_finish(&pieces);
}

/* Behind branches no patch is large or calm, but bright blue along the top is still the sky. So is
 * white, if there is known to be a sky. */
static bool sow_among_twigs(struct sky *sky, bool known)
{
	const struct look *look = sky->look;
	const struct survey *survey = sky->survey;
	g_autofree float *bright = plane_create(look), *strewn = plane_create(look);
	g_autofree float *wild = plane_create(look);
	for (int at = 0; at < look->count / 4; at++) {
		struct shade shade = look_shade(look, at);
		bright[at] =
			(clear_blue(shade) > 0.8F && shade_blue(shade) > 190) ||
			(known && shade_blue(shade) > 235 && shade.yellow < -4 && shade.red < 2);
		/* Clouds are as shapeless as twigs, but softer. */
		wild[at] = survey->wild[at] * ramp(0.01F, 0.03F, look->rough[at]) -
			   survey->built[at] - 10 * sky->standing[at];
	}
	plane_blur(look, strewn, bright, 10, 10);
	plane_blur(look, wild, wild, 10, 10);
	int sown = 0;
	for (int at = 0; at < look->count / 4; at++) {
		bright[at] *= strewn[at] > 0.27F && wild[at] > 0.25F;
		sown += bright[at] > 0;
	}
	for (int at = 0; sown > 200 && at < look->count / 4; at++)
		sky->mask[at] |= bright[at] > 0;
	return sown > 200;
}

void survey_sky(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct sky sky = { survey, look, .columns = divide_up(look->width, CELL),
			   .rows = divide_up(look->height, CELL) };
	g_autofree uint8_t *calm = SCRATCH(uint8_t, look->count),
			   *mask = SCRATCH(uint8_t, look->count);
	g_autofree uint8_t *ruled = sky.ruled = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++) {
		ruled[at] = survey->lines.length_at[at] >= 14;
		calm[at] = look->edge[at] < 3.2F && !ruled[at];
	}
	mask_grow(look, ruled, 1);
	g_autofree float *standing = sky.standing = plane_create(look);
	plane_blur(look, standing, look->upright, 6, 6);
	regions_init(&sky.regions, look, calm);
	g_autofree struct patch *patches = SCRATCH(struct patch, sky.regions.count + 1);
	g_autofree struct shade *expected = SCRATCH(struct shade, sky.columns * sky.rows);
	g_autofree float *far = SCRATCH(float, sky.columns *sky.rows);
	sky.patches = patches, sky.mask = mask, sky.expected = expected, sky.far = far;
	bool known = sow(&sky);
	if (sow_among_twigs(&sky, known) || known) {
		gather(&sky);
		sky_take_clouds(&sky);
		gather(&sky);
		drop_walls(&sky);
		sky_reach_edges(&sky);
		sky_take_islands(&sky);
		sky_look_through_twigs(&sky);
	}
	regions_finish(&sky.regions);
}
