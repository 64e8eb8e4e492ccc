/*
 * A roof is an even patch of tile or slate with the sky above it and straight eaves below, over a
 * wall of another colour. The top storey of a flat-roofed house is the colour of the wall under it.
 */
#include "photo/outline.h"
#include "photo/survey.h"

#define FRINGE 3 /* pixels that blurring takes from the outline of a patch */

static float roof_colour(struct shade shade, float white)
{
	float red = shade.red / (shade.light + 30), yellow = shade.yellow / (shade.light + 30);
	float tile = ramp(0.04f, 0.12f, red) * ramp(0.16f, 0.04f, yellow - red) *
		     ramp(0.85f, 0.65f, shade.light / white);
	float slate = ramp(0.12f, 0.06f, fabsf(red - 0.3f * yellow)) *
		      ramp(0.25f, 0.12f, fabsf(yellow)) * ramp(0.62f, 0.42f, shade.light / white);
	return fmost(tile, slate);
}

static float judge(const struct survey *survey, const struct look *soft,
		   const struct region *region)
{
	const struct look *look = &survey->look;
	const struct photo_map *map = survey->map;
	int wide = region->right - region->left, open = 0, cropped = 0, same = 0, probes = 0,
	    eaves = 0, walls = 0, spanned = 0;
	struct shade shade = region_shade(region, look);
	struct outline outline;
	outline_init(&outline, region, look);
	const struct side *bottom = &outline.sides[SIDE_BOTTOM];
	float tall = (float)region->area / wide;
	for (int x = region->left; x < region->right; x++) {
		int top = outline.reach[SIDE_TOP][x], foot = outline.reach[SIDE_BOTTOM][x];
		open += map->surface[look_index(look, x, top - 2 * FRINGE - 2)] == PHOTO_SKY;
		cropped += top <= FRINGE;
		spanned += foot - top;
		bool ruled = false;
		for (int y = foot - 1; y < foot + 2 * FRINGE; y++) {
			int at = look_index(look, x, y);
			ruled |= survey->lines.length_at[at] > 12 &&
				 fabsf(look->dy[at]) > fabsf(look->dx[at]);
		}
		eaves += ruled;
		for (int y = foot + 2 * FRINGE; y < foot + 14 + tall; y += 2, probes++) {
			int at = look_index(look, x, y);
			same += shade_contrast(look_shade(soft, at), shade) < 0.16f;
			walls += map->surface[at] == PHOTO_BARE || map->surface[at] == PHOTO_WINDOW;
		}
	}
	float terms[] = {
		roof_colour(shade, fmost(look->white, 150)),
		ramp(0.15f, 0.5f, (open + 0.45f * cropped) / wide),
		ramp(0.2f, 0.55f, (float)eaves / wide),
		ramp(0.35f, 0.15f, (float)same / probes),
		ramp(0.4f, 0.7f, (float)walls / probes),
		ramp(0.3f, 0.6f, bottom->straight) * ramp(0.9f, 0.6f, fabsf(bottom->slope)),
		ramp(1.2f, 0.8f, tall / wide),
		ramp(0.68f, 0.85f, (float)region->area / spanned),
		ramp(0.4f, 0.9f, (map->horizon - side_at(bottom, (region->left + region->right) / 2.0f)) / tall),
		ramp(0.012f, 0.005f, region_mean(region, look->upright)),
	}, score = 1;
	for (size_t i = 0; i < LENGTH(terms); i++)
		score *= terms[i];
	return score;
}

static void mark(struct survey *survey, const struct region *region, float score)
{
	const struct look *look = &survey->look;
	g_autofree uint8_t *mask = g_new0(uint8_t, look->count);
	struct shade shade = region_shade(region, look);
	region_fill(region, mask, 1);
	mask_grow(look, mask, FRINGE);
	region_fill(region, mask, 2);
	for (int at = 0; at < look->count; at++)
		if (mask[at] &&
		    (survey->map->surface[at] == PHOTO_BARE ||
		     survey->map->surface[at] == PHOTO_FOLIAGE) &&
		    (mask[at] == 2 || shade_contrast(look_shade(look, at), shade) < 0.5f))
			map_mark(survey->map, at, PHOTO_ROOF, 0.5f + score / 2);
}

void survey_roofs(struct survey *survey)
{
	static const float evenness[] = { 0.09f, 0.13f, 0.2f };
	const struct look *look = &survey->look;
	g_autofree float *change = plane_create(look);
	g_autofree uint8_t *mask = g_new(uint8_t, look->count);
	struct look soft;
	look_init_blurred(&soft, look, 2, 1);
	int step = 2 * look->width,
	    end = iclamp((int)survey->map->horizon, 0, look->height - 2) * look->width;
	for (int at = step; at < end; at++)
		change[at] = fmost(
			shade_contrast(look_shade(&soft, at - 2), look_shade(&soft, at + 2)),
			shade_contrast(look_shade(&soft, at - step), look_shade(&soft, at + step)));
	for (size_t i = 0; i < LENGTH(evenness); i++) {
		for (int at = 0; at < look->count; at++)
			mask[at] =
				at >= step && at < end && change[at] < evenness[i] &&
				(survey->map->surface[at] == PHOTO_BARE ||
				 (survey->map->surface[at] == PHOTO_FOLIAGE && soft.red[at] > 5));
		struct regions regions;
		regions_init(&regions, look, mask);
		for (const struct region *region = regions.all;
		     region < regions.all + regions.count; region++) {
			float score = region->area > 60 && region->right - region->left > 16
					      ? judge(survey, &soft, region)
					      : 0;
			if (score > 0.3f)
				mark(survey, region, score);
		}
		regions_finish(&regions);
	}
	look_finish(&soft);
}
