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

void survey_foliage(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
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
