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
	return ramp(0.0f, 0.08f, 0.4f * yellow - red - fmost(red, 0)) * ramp(0.1f, 0.01f, red);
}

/* Leaves in autumn or in deep shade share their colours with brick and stone. */
static float other_leaf(struct shade shade)
{
	float red = shade.red / (shade.light + 25), yellow = shade.yellow / (shade.light + 25);
	float shadow =
		ramp(80, 40, shade.light) * ramp(0.03f, -0.01f, red) * ramp(-0.25f, -0.08f, yellow);
	return fmost(ramp(0.12f, 0.3f, yellow) * ramp(0.9f, 0.6f, red), shadow);
}

/* How much the edges nearby are level or upright rather than slanting, from -1 to 1. */
static void find_squareness(const struct look *look, float *squareness)
{
	g_autofree float *weight = plane_create(look);
	for (int at = 0; at < look->count; at++) {
		float xx = square(look->dx[at]), yy = square(look->dy[at]);
		weight[at] = (xx + yy) / (xx + yy + 25) + 0.01f;
		squareness[at] = weight[at] * (1 - 8 * xx * yy / (square(xx + yy) + 0.01f));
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
		float wild = look->tangle[at] - 0.7f * survey->built[at] - 0.6f * texture[at];
		survey->wild[at] = wild;
		texture[at] = ramp(0.2f, 0.5f, wild) * ramp(0.004f, 0.014f, look->rough[at]);
		float bold = ramp(0.42f, 0.62f,
				  wild - 2.0f * town[at] -
					  0.5f * (1 - survey->country) * fmost(look->flat[at], 0)) *
			     ramp(0.012f, 0.03f, look->rough[at]);
		leaves[at] = fmost(leaves[at] * texture[at], (0.25f + 0.55f * other[at]) * bold);
		sure[at] = ramp(0.4f, 0.7f, leaves[at]) - ramp(0.12f, 0.02f, leaves[at]);
	}
	palette_judge(look, sure, sure);
	for (int at = 0; at < look->count; at++)
		leaves[at] = 0.7f * leaves[at] + (0.1f + 0.25f * texture[at]) * (sure[at] + 0.3f);
	plane_spread(look, leaves, 12);
	plane_blur(look, leaves, leaves, 2, 2);
}

void survey_foliage(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree uint8_t *mask = g_new(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = survey->leaves[at] > 0.3f && map->surface[at] == PHOTO_BARE;
	struct regions regions;
	regions_init(&regions, look, mask);
	for (const struct region *region = regions.all; region < regions.all + regions.count;
	     region++) {
		/* The smaller it is, the surer it must be: signs, wheels and shutters have textures
		 * too. */
		float small = ramp(4000, 600, region->area);
		struct shade shade = region_shade(region, look);
		float green = ramp(0.0f, 0.12f, shade.yellow / (shade.light + 25)) *
			      ramp(0.06f, 0, shade.red / (shade.light + 25));
		float doubt = 25.0f / region->area +
			      small * (2 * fmost(region_mean(region, survey->built) - 0.04f, 0) +
				       0.2f * (1 - green));
		if (region_mean(region, survey->leaves) < 0.38f + doubt ||
		    small * region_share(region, survey->map->clear, 255) > 0.1f)
			continue;
		REGION_FOR_EACH(at, region)
		map_mark(map, at, PHOTO_FOLIAGE, ramp(0.1f, 0.6f, survey->leaves[at]));
	}
	regions_finish(&regions);
}

/* Under an open sky, whatever is rough takes frost too: heath, woods far away, rock. */
void survey_wilderness(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	if (survey->country < 0.3f || !memchr(map->surface, PHOTO_SKY, look->count))
		return;
	g_autofree float *ruled = plane_create(look);
	for (int at = 0; at < look->count; at++)
		ruled[at] = survey->lines.length_at[at] > 12 && look->edge[at] > 8 &&
			    (look->upright[at] > 0.02f || survey->lines.length_at[at] > 35);
	plane_blur(look, ruled, ruled, 30, 20);
	for (int at = 0; at < look->count; at++) {
		float rugged = ramp(0.03f, 0.01f, ruled[at]) *
			       ramp(0.15f, 0.35f, survey->wild[at]) *
			       ramp(0.001f, 0.005f, look->rough[at]);
		if (map->surface[at] == PHOTO_BARE && rugged > 0.15f)
			map_mark(map, at, PHOTO_FOLIAGE, 0.5f * rugged);
	}
}
