/*
 * A roof is an even patch of tile or slate with the sky above it and straight eaves below, over a
 * wall of another colour. The top storey of a flat-roofed house is the colour of the wall under it,
 * has windows, and ends in plumb lines.
 */
#include <string.h>

#include "photo/outline.h"
#include "photo/survey.h"

#define FRINGE 3 /* pixels that blurring takes from the outline of a patch */

static float roof_colour(struct shade shade, float white)
{
	float red = shade.red / (shade.light + 30), yellow = shade.yellow / (shade.light + 30);
	float tile = ramp(0.04F, 0.12F, red) * ramp(0.62F, 0.45F, yellow) *
		     ramp(0.16F, 0.04F, yellow - red) * ramp(0.9F, 0.7F, shade.light / white);
	float slate = ramp(0.12F, 0.06F, fabsf(red - 0.3F * yellow)) *
		      ramp(0.25F, 0.12F, fabsf(yellow)) * ramp(0.62F, 0.42F, shade.light / white);
	return fmost(tile, slate);
}

static float judge(const struct survey *survey, const struct look *soft,
		   const struct region *region, const struct outline *outline)
{
	const struct look *look = &survey->look;
	const struct photo_map *map = survey->map;
	int wide = region->right - region->left, open = 0, cropped = 0, same = 0, probes = 0,
	    eaves = 0, walls = 0, spanned = 0, glass = 0;
	struct shade shade = region_shade(region, look);
	const struct side *sides = outline->sides, *bottom = &sides[SIDE_BOTTOM];
	float tall = (float)region->area / wide, middle = (region->left + region->right) / 2.0F;
	for (int x = region->left; x < region->right; x++) {
		int top = outline->reach[SIDE_TOP][x], foot = outline->reach[SIDE_BOTTOM][x];
		open += top > FRINGE &&
			map->surface[look_index(look, x, top - 2 * FRINGE - 2)] == PHOTO_SKY;
		cropped += top <= FRINGE;
		spanned += foot - top;
		for (int y = top; y < foot; y++)
			glass += map->surface[y * look->width + x] == PHOTO_WINDOW ||
				 map->clear[y * look->width + x];
		bool ruled = false;
		for (int y = foot - 2; y < foot + 2 * FRINGE; y++) {
			int at = look_index(look, x, y);
			ruled |= survey->lines.length_at[at] > 12 &&
				 fabsf(look->dy[at]) > fabsf(look->dx[at]);
		}
		eaves += ruled;
		for (int y = foot + 2 * FRINGE; y < foot + 14 + tall; y += 2, probes++) {
			int at = look_index(look, x, y);
			same += shade_contrast(look_shade(soft, at), shade) < 0.16F;
			walls += map->surface[at] == PHOTO_BARE || map->surface[at] == PHOTO_WINDOW;
		}
	}
	/* A wall ends in plumb lines, and a pitched roof in slanting ones. */
	float slant = 0, plumb = 0;
	for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		if (side == SIDE_LEFT ? region->left <= FRINGE
				      : region->right >= look->width - FRINGE)
			continue;
		slant = fmost(slant, ramp(0.15F, 0.35F, fabsf(sides[side].slope)));
		plumb = fmost(plumb, ramp(0.15F, 0.08F, fabsf(sides[side].slope)) *
					     ramp(0.4F, 0.7F, sides[side].straight));
	}
	/* A gable slants too, but has no ridge that runs with its eaves. */
	slant *= ramp(0.6F, 0.35F, fabsf(sides[SIDE_TOP].slope - bottom->slope));
	float terms[] = {
		roof_colour(shade, fmost(look->white, 150)) * (map->drawing || shade.red > 15 ? 1 : ramp(0.001F, 0.004F, region_mean(region, look->rough))),
		ramp(0.15F, 0.5F, (open + 0.45F * cropped * slant * (1 - plumb)) / wide),
		ramp(0.15F, 0.45F, (float)eaves / wide),
		ramp(0.4F, 0.2F, (float)same / probes),
		ramp(0.35F, 0.65F, (float)walls / probes),
		ramp(0.3F, 0.6F, bottom->straight) * ramp(0.9F, 0.6F, fabsf(bottom->slope)),
		ramp(0.9F, 0.6F, tall / wide) * lerp(1, fmost(slant - plumb / 2, 0), ramp(14, 30, tall)),
		ramp(0.7F, 0.85F, (float)region->area / spanned) * ramp(0.06F, 0.02F, (float)glass / spanned),
		ramp(0.4F, 0.9F, (map->horizon - side_at(bottom, middle)) / tall),
		ramp(0.02F, 0.008F, region_mean(region, look->upright)),
	}, score = 1;
	for (size_t i = 0; i < LENGTH(terms); i++)
		score *= terms[i];
	return score;
}

static bool is_unclaimed(const struct survey *survey, int at)
{
	enum photo_surface surface = survey->map->surface[at];
	return surface == PHOTO_BARE || surface == PHOTO_ROOF ||
	       (surface == PHOTO_FOLIAGE && survey->look.red[at] > 4);
}

static void mark(struct survey *survey, const struct region *region, float score)
{
	const struct look *look = &survey->look;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	struct shade shade = region_shade(region, look);
	region_fill(region, mask, 1);
	mask_grow(look, mask, FRINGE);
	region_fill(region, mask, 2);
	for (int at = imax(region->top - FRINGE, 0) * look->width;
	     at < imin(region->bottom + FRINGE, look->height) * look->width; at++)
		if (mask[at] && is_unclaimed(survey, at) &&
		    (mask[at] == 2 || shade_contrast(look_shade(look, at), shade) < 0.5F))
			map_mark(survey->map, at, PHOTO_ROOF, 0.5F + score / 2);
}

static void try_patches(struct survey *survey, const struct look *soft, const uint8_t *mask)
{
	const struct look *look = &survey->look;
	struct regions regions;
	regions_init(&regions, look, mask);
	for (const struct region *region = regions.all; region < regions.all + regions.count;
	     region++) {
		int wide = region->right - region->left;
		if (wide <= 16 || region->area < 3 * wide)
			continue;
		struct outline outline;
		outline_init(&outline, region, look);
		float score = judge(survey, soft, region, &outline);
		if (score > 0.28F)
			mark(survey, region, score);
	}
	regions_finish(&regions);
}

/* If a line were eaves: all above it that has the colour found between it and the sky. */
static bool mask_above(const struct survey *survey, const struct look *soft,
		       const struct line *line, uint8_t *mask)
{
	const struct look *look = &survey->look;
	float slope = line->uy / line->ux, half = line->length * fabsf(line->ux) / 2;
	int top = (int)line->y;
	while (top > 0 && survey->map->surface[look_index(look, line->x, top - 1)] != PHOTO_SKY)
		top--;
	float tall = line->y - top;
	if (!top || tall < 9 || tall > 130 || tall > 2.5F * line->length)
		return false;
	struct blend blend = { 0 };
	for (int across = -3; across <= 3; across++) {
		for (int up = 2; up <= 5; up++) {
			int at = look_index(look, line->x + half * across / 4,
					    line->y + slope * half * across / 4 - tall * up / 7);
			blend_add(&blend, look_shade(soft, at), is_unclaimed(survey, at));
		}
	}
	struct shade shade = blend_mean(&blend);
	if (roof_colour(shade, fmost(look->white, 150)) < 0.4F)
		return false;
	memset(mask, 0, look->count);
	for (int x = imax((int)(line->x - 3 * half - tall), 0);
	     x < fleast(line->x + 3 * half + tall, look->width); x++) {
		int foot = (int)(line->y + slope * (x - line->x)) - 2;
		for (int y = imax(foot - (int)(1.4F * tall), 0); y < imin(foot, look->height);
		     y++) {
			int at = y * look->width + x;
			mask[at] = is_unclaimed(survey, at) &&
				   shade_contrast(look_shade(soft, at), shade) < 0.2F;
		}
	}
	return true;
}

void survey_roofs(struct survey *survey)
{
	static const float evenness[] = { 0.12F, 0.2F };
	const struct look *look = &survey->look;
	g_autofree float *change = plane_create(look);
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	struct look soft;
	look_init_blurred(&soft, look, 2, 2);
	int step = 2 * look->width,
	    end = imin((int)survey->map->horizon, look->height - 2) * look->width;
	for (int at = step; at < end; at++)
		change[at] = fmost(
			shade_contrast(look_shade(&soft, at - 2), look_shade(&soft, at + 2)),
			shade_contrast(look_shade(&soft, at - step), look_shade(&soft, at + step)));
	for (size_t i = 0; i < LENGTH(evenness); i++) {
		for (int at = step; at < end; at++)
			mask[at] = change[at] < evenness[i] && is_unclaimed(survey, at);
		try_patches(survey, &soft, mask);
	}
	for (const struct line *line = survey->lines.all;
	     line < survey->lines.all + survey->lines.count; line++)
		if (line->length > 22 && fabsf(line->ux) > 0.78F &&
		    line->y < survey->map->horizon && mask_above(survey, &soft, line, mask))
			try_patches(survey, &soft, mask);
	look_finish(&soft);
}
