/*
 * Leaves are a texture with no direction and no straight lines, and most are green. The sure ones
 * then teach the colours of the rest, in shade or in autumn.
 */
#include <string.h>

#include "photo/palette.h"
#include "photo/survey.h"

static float green_leaf(struct shade shade)
{
	float red = shade.red / (shade.light + 25), yellow = shade.yellow / (shade.light + 25);
	return ramp(0.0F, 0.08F, 0.4F * yellow - red - fmost(red, 0)) * ramp(0.1F, 0.01F, red);
}

/* Leaves in autumn or in deep shade share their colours with brick and stone. */
static float other_leaf(struct shade shade)
{
	float red = shade.red / (shade.light + 25), yellow = shade.yellow / (shade.light + 25);
	float shadow =
		ramp(80, 40, shade.light) * ramp(0.03F, -0.01F, red) * ramp(-0.25F, -0.08F, yellow);
	return fmost(ramp(0.12F, 0.3F, yellow) * ramp(0.9F, 0.6F, red), shadow);
}

/* How much the edges nearby are level or upright rather than slanting, from -1 to 1. */
static void find_squareness(const struct look *look, float *squareness)
{
	g_autofree float *weight = plane_create(look);
	for (int at = 0; at < look->count; at++) {
		float xx = square(look->dx[at]), yy = square(look->dy[at]);
		weight[at] = (xx + yy) / (xx + yy + 25) + 0.01F;
		squareness[at] = weight[at] * (1 - 8 * xx * yy / (square(xx + yy) + 0.01F));
	}
	plane_blur(look, squareness, squareness, 12, 12);
	plane_blur(look, weight, weight, 12, 12);
	for (int at = 0; at < look->count; at++)
		squareness[at] /= weight[at];
}

void survey_leaves(struct survey *survey)
{
	const struct look *look = &survey->look;
	float *leaves = survey->leaves;
	g_autofree float *texture = plane_create(look), *sure = plane_create(look);
	g_autofree float *other = plane_create(look), *town = plane_create(look);
	for (int at = 0; at < look->count; at++) {
		leaves[at] = green_leaf(look_shade(look, at));
		other[at] = other_leaf(look_shade(look, at));
	}
	plane_blur(look, leaves, leaves, 2, 2);
	plane_blur(look, other, other, 2, 2);
	plane_blur(look, town, survey->built, 28, 28);
	find_squareness(look, texture);
	for (int at = 0; at < look->count; at++) {
		float wild = look->tangle[at] - 0.7F * survey->built[at] - 0.6F * texture[at];
		survey->wild[at] = wild;
		texture[at] = ramp(0.2F, 0.5F, wild) * ramp(0.004F, 0.014F, look->rough[at]);
		float bold = ramp(0.42F, 0.62F,
				  wild - 2.0F * town[at] -
					  0.5F * (1 - survey->country) * fmost(look->flat[at], 0)) *
			     ramp(0.012F, 0.03F, look->rough[at]);
		leaves[at] = fmost(leaves[at] * texture[at], (0.25F + 0.55F * other[at]) * bold);
		sure[at] = ramp(0.4F, 0.7F, leaves[at]) - ramp(0.12F, 0.02F, leaves[at]);
	}
	palette_judge(look, sure, sure);
	for (int at = 0; at < look->count; at++)
		leaves[at] = 0.7F * leaves[at] + (0.1F + 0.25F * texture[at]) * (sure[at] + 0.3F);
	plane_spread(look, leaves, 12);
	plane_blur(look, leaves, leaves, 2, 2);
}

/* Adds how far each value is from those around it. */
static void add_variety(const struct look *look, float *variety, const float *plane)
{
	g_autofree float *around = plane_create(look);
	plane_blur(look, around, plane, 13, 13);
	for (int at = 0; at < look->count; at++)
		variety[at] += fabsf(plane[at] - around[at]);
}

/* Rubble and old brick are as rough as leaves, but have one hue, and no boughs of light and shade.
 */
static void doubt_masonry(struct survey *survey)
{
	const struct look *look = &survey->look;
	g_autofree float *variety = plane_create(look), *plane = plane_create(look);
	plane_blur(look, plane, look->light, 4, 4);
	add_variety(look, variety, plane);
	for (int at = 0; at < look->count; at++)
		variety[at] = variety[at] / (plane[at] + 40) + look->rough[at];
	const float *hues[] = { look->red, look->yellow };
	for (size_t i = 0; i < LENGTH(hues); i++) {
		for (int at = 0; at < look->count; at++)
			plane[at] = hues[i][at] / (look->light[at] + 25);
		add_variety(look, variety, plane);
	}
	for (int at = 0; at < look->count; at++) {
		/* Haze evens out a tree too, but no wall is that green. */
		float green = ramp(-0.05F, -0.15F, look->red[at] / (look->light[at] + 25)) *
			      ramp(-0.08F, 0.02F, plane[at]);
		plane[at] = ramp(0.2F, 0.4F, survey->leaves[at]) + 0.001F;
		variety[at] = (fleast(variety[at], 0.45F) + 0.1F * green +
			       0.3F * (survey->map->surface[at] == PHOTO_SKY)) *
			      plane[at];
	}
	plane_blur(look, variety, variety, 26, 26);
	plane_blur(look, plane, plane, 26, 26);
	for (int at = 0; at < look->count; at++)
		survey->leaves[at] *= fmost(ramp(0.155F, 0.235F, variety[at] / plane[at]),
					    0.6F * ramp(0.5F, 0.9F, survey->country));
}

static bool is_among_twigs(const struct photo_map *map, int at)
{
	return map->surface[at] == PHOTO_SKY && map->confidence[at] < 128;
}

/* A tree is large and far from straight lines, so a pixel's neighbourhood has a say. */
static void ask_neighbours(struct survey *survey)
{
	const struct look *look = &survey->look;
	g_autofree float *around = plane_create(look);
	for (int at = 0; at < look->count; at++)
		around[at] = 0.5F * survey->leaves[at] + 0.3F * (survey->wild[at] - 0.45F) -
			     0.5F * survey->built[at] + 0.7F * is_among_twigs(survey->map, at);
	plane_blur(look, around, around, 12, 12);
	plane_blur(look, around, around, 12, 12);
	for (int at = 0; at < look->count; at++)
		survey->leaves[at] = 0.55F * survey->leaves[at] +
				     around[at] * ramp(-0.05F, 0.15F, survey->leaves[at]);
}

void survey_foliage(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	doubt_masonry(survey);
	ask_neighbours(survey);
	for (int at = 0; at < look->count; at++)
		mask[at] = survey->leaves[at] > 0.3F && map->surface[at] == PHOTO_BARE;
	struct regions regions;
	regions_init(&regions, look, mask);
	for (const struct region *region = regions.all; region < regions.all + regions.count;
	     region++) {
		/* The smaller it is, the surer it must be: signs, wheels and shutters have textures
		 * too. */
		float small = ramp(4000, 600, region->area);
		struct shade shade = region_shade(region, look);
		float green = ramp(0.0F, 0.12F, shade.yellow / (shade.light + 25)) *
			      ramp(0.06F, 0, shade.red / (shade.light + 25));
		float doubt = 25.0F / region->area +
			      small * (2 * fmost(region_mean(region, survey->built) - 0.04F, 0) +
				       0.2F * (1 - green));
		if (region_mean(region, survey->leaves) < 0.38F + doubt ||
		    small * region_share(region, survey->map->clear, 255) > 0.1F)
			continue;
		REGION_FOR_EACH(at, region)
		map_mark(map, at, PHOTO_FOLIAGE, ramp(0.1F, 0.6F, survey->leaves[at]));
	}
	regions_finish(&regions);
}

/* Under an open sky, whatever is rough takes frost too: heath, woods far away, rock. */
void survey_wilderness(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	if (survey->country < 0.3F || !memchr(map->surface, PHOTO_SKY, look->count))
		return;
	g_autofree float *ruled = plane_create(look);
	for (int at = 0; at < look->count; at++)
		ruled[at] = survey->lines.length_at[at] > 12 && look->edge[at] > 8 &&
			    (look->upright[at] > 0.02F || survey->lines.length_at[at] > 35);
	plane_blur(look, ruled, ruled, 30, 20);
	for (int at = 0; at < look->count; at++) {
		float rugged = ramp(0.03F, 0.01F, ruled[at]) *
			       ramp(0.15F, 0.35F, survey->wild[at]) *
			       ramp(0.001F, 0.005F, look->rough[at]);
		if (map->surface[at] == PHOTO_BARE && rugged > 0.15F)
			map_mark(map, at, PHOTO_FOLIAGE, 0.5F * rugged);
	}
}
