/* Marks sky, ground, roofs and foliage, in whole patches of which the network is sure enough. */
#include "photo/segments.h"
#include "photo/survey.h"

struct patch_rule {
	enum photo_surface surface;
	float edge; /* a patch ends where the odds fall to this */
	float mean; /* and they must be so high within it */
	int area;
};

/* The network's outlines are soft. Pieces of the photo that have one colour mostly show one thing.
 */
static void sharpen(const struct look *look, const struct segments *segments, float *odds,
		    float share)
{
	g_autofree float *before = plane_copy(look, odds);
	for (int at = 0; at < look->count; at++)
		odds[at] *= 1 - share;
	for (int level = 0; level < SEGMENT_LEVELS; level++)
		segments_pool(segments, look, level, before, odds, share / SEGMENT_LEVELS);
	plane_spread(look, odds, 2);
}

static void mark_patches(struct survey *survey, const float *odds, struct patch_rule rule)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = odds[at] > rule.edge && map->surface[at] == PHOTO_BARE;
	struct regions patches;
	regions_init(&patches, look, mask);

	for (const struct region *patch = patches.all; patch < patches.all + patches.count;
	     patch++) {
		if (patch->area < rule.area || region_mean(patch, odds) < rule.mean)
			continue;

		REGION_FOR_EACH(at, patch)
		map_mark(map, at, rule.surface,
			 fleast(rule.surface == PHOTO_SKY || rule.surface == PHOTO_FOLIAGE
					? 0.2F + odds[at]
					: (rule.surface == PHOTO_ROOF ? 1.8F : 1.5F) *
							  (odds[at] - rule.edge) +
						  0.05F,
				0.98F));
	}
	regions_finish(&patches);
}

/* Where the network is in doubt, what has the colour of the surer sky in those rows is sky too. */
static void match_sky(const struct look *look, float *odds, const float *wall)
{
	struct blend rows[PHOTO_SIDE] = { 0 }, known = { 0 };
	for (int at = 0; at < look->count; at++)
		blend_add(&rows[at / look->width], look_shade(look, at), square(square(odds[at])));
	for (int y = 0; y < look->height; y++) {
		struct blend next = rows[y];
		blend_add(&next, blend_mean(&known), 0.95F * known.weight);
		known = next;
		struct shade expected = blend_mean(&known);
		for (int at = y * look->width; at < (y + 1) * look->width; at++) {
			float alike = ramp(45, 12, shade_distance(look_shade(look, at), expected)) *
				      ramp(20, 200, known.weight);
			/* Many walls are as white as a cloud. */
			float pale = ramp(-25, -10, expected.yellow) *
				     ramp(0.6F, 0.9F, wall[at] / (1.001F - odds[at]));
			float boost = lerp(0.35F, lerp(3.5F, 1, pale), alike);
			odds[at] = odds[at] * boost / (odds[at] * boost + 1 - odds[at]);
		}
	}
}

/* Wires, poles and twigs are too thin to part the sky. */
static void close_sky(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree float *around = plane_create(look);
	for (int at = 0; at < look->count; at++)
		around[at] = map->surface[at] == PHOTO_SKY;
	plane_blur(look, around, around, 6, 6);
	for (int at = 0; at < look->count; at++)
		if (map->surface[at] == PHOTO_BARE &&
		    around[at] + 0.5F * survey->guess.kinds[GUESS_SKY][at] > 0.8F)
			map_mark(map, at, PHOTO_SKY, 0.45F);
}

/* No building stands before the ground: what looks like one there is a lawn, steps or a shadow. */
static void carry_ground_down(const struct look *look, float *const *kinds)
{
	g_autofree float *over = plane_create(look);
	plane_blur(look, over, kinds[GUESS_GROUND], 12, 3);
	for (int at = look->width; at < look->count; at++)
		over[at] = fmost(ramp(0.6F, 0.9F, over[at]), 0.99F * over[at - look->width]);
	plane_blur(look, over, over, 12, 0);
	for (int at = look->width; at < look->count; at++)
		kinds[GUESS_GROUND][at] +=
			over[at] *
			(0.7F * kinds[GUESS_WALL][at] + kinds[GUESS_WINDOW][at] +
			 kinds[GUESS_SHOP][at] + kinds[GUESS_ROOF][at] + kinds[GUESS_SKY][at]);
}

/* A roof is not seen from far below. What is that high, dark and cut off by the photo's top is the
 * underside of a balcony. */
static void leave_out_undersides(const struct look *look, float horizon, float *roof)
{
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = roof[at] > 0.1F;
	struct regions patches;
	regions_init(&patches, look, mask);
	for (const struct region *patch = patches.all; patch < patches.all + patches.count;
	     patch++) {
		int under =
			look_index(look, (patch->left + patch->right) / 2.0F, patch->bottom + 3);
		if (patch->top > 0 || horizon - patch->bottom < 0.22F * PHOTO_SIDE ||
		    patch->right - patch->left > look->width / 3 ||
		    region_mean(patch, look->light) >
			    fmost(look->light[under], 0.45F * look->white))
			continue;
		REGION_FOR_EACH(at, patch)
		roof[at] = 0;
	}
	regions_finish(&patches);
}

void survey_surfaces(struct survey *survey)
{
	const struct look *look = &survey->look;
	const struct photo_guess *guess = &survey->guess;
	struct photo_map *map = survey->map;
	float *const *kinds = guess->kinds;
	g_autofree float *tops = plane_create(look);
	match_sky(look, kinds[GUESS_SKY], kinds[GUESS_WALL]);
	survey_foliage(survey);
	for (int at = 0; at < look->count; at++) {
		for (int kind = 1; kind < GUESS_INDOORS; kind++)
			if (kinds[kind][at] > kinds[map->shows[at]][at])
				map->shows[at] = kind;
		map_mark(map, at, PHOTO_BARE, 1 - kinds[GUESS_SKY][at]);
		tops[at] = kinds[GUESS_CAR][at] *
			   (1.2F * guess->faces_up[at] + 0.6F * guess->capped[at]);
		kinds[GUESS_GROUND][at] =
			fmost(kinds[GUESS_GROUND][at],
			      guess->faces_up[at] - kinds[GUESS_ROOF][at] - kinds[GUESS_CAR][at]);
	}
	carry_ground_down(look, kinds);
	leave_out_undersides(look, map->horizon, kinds[GUESS_ROOF]);
	struct segments segments;
	segments_init(&segments, look);
	sharpen(look, &segments, kinds[GUESS_SKY], 0.4F);
	g_autofree float *ground = plane_copy(look, kinds[GUESS_GROUND]);
	sharpen(look, &segments, kinds[GUESS_GROUND], 0.4F);
	sharpen(look, &segments, kinds[GUESS_PLANT], 0.4F);
	sharpen(look, &segments, kinds[GUESS_ROOF], 0.7F);
	g_autofree float *cars = plane_copy(look, kinds[GUESS_CAR]);
	sharpen(look, &segments, cars, 0.6F);
	segments_finish(&segments);
	survey_cars(survey, cars, tops);
	for (int at = 0; at < look->count; at++) {
		float before = kinds[GUESS_CAR][at] + 2 * kinds[GUESS_PERSON][at] +
			       1.5F * kinds[GUESS_THING][at] + kinds[GUESS_SKY][at];
		/* Legs and chairs are too small to survive that. */
		kinds[GUESS_GROUND][at] = fleast(kinds[GUESS_GROUND][at], ground[at] + 0.04F) *
					  (1 - 0.62F * ramp(0.12F, 0.48F, before));
		float level = (kinds[GUESS_GROUND][at] + 1.7F * kinds[GUESS_ROOF][at]) *
			      ramp(0.75F, 0.25F, before);
		map->level[at] = (uint8_t)(255 * fclamp(level, ramp(0.25F, 0.7F, tops[at]), 1));
	}
	mark_patches(survey, kinds[GUESS_SKY], (struct patch_rule){ PHOTO_SKY, 0.65F, 0.68F, 8 });
	close_sky(survey);
	mark_patches(survey, kinds[GUESS_GROUND],
		     (struct patch_rule){ PHOTO_GROUND, 0.5F, 0.6F, 60 });
	survey_ground(survey);
	mark_patches(survey, kinds[GUESS_ROOF],
		     (struct patch_rule){ PHOTO_ROOF, 0.23F, 0.38F, 80 });
	mark_patches(survey, tops, (struct patch_rule){ PHOTO_ROOF, 0.42F, 0.5F, 30 });
	mark_patches(survey, kinds[GUESS_PLANT],
		     (struct patch_rule){ PHOTO_FOLIAGE, 0.33F, 0.47F, 60 });
}
