/* Fills the gaps that the network leaves within a surface: birds, stains, lawns and gleams. */
#include "photo/survey.h"

/* A sign on a thin bracket, or the ball on a spire, is close to what holds it. */
static bool is_far_from_land(const struct survey *survey, const struct region *island)
{
	enum { REACH = 16 };
	int land = 0;
	for (int y = island->top - REACH; y < island->bottom + REACH; y++)
		for (int x = island->left - REACH; x < island->right + REACH; x++)
			land += survey->map->surface[look_index(&survey->look, x, y)] != PHOTO_SKY;
	return land < island->area + 30;
}

/* What is soft or small and stands on nothing is a cloud, a bird or a lamp that has lost its wire.
 */
static bool is_cloud(const struct survey *survey, const struct region *island)
{
	const struct look *look = &survey->look;
	bool free = island->top > 0 && island->left > 0 && island->right < look->width;
	bool adrift = free && region_share(island, survey->map->clear, 0) == 1 &&
		      island->area < (is_far_from_land(survey, island) ? 900 : 120);
	return island->bottom <= survey->map->horizon && island->bottom < look->height &&
	       (region_mean(island, look->edge) < 9 + 5 * free || adrift);
}

/* Of a twig, an eave or a lamp that pokes into the sky, too little is seen to tell what it is. */
static bool is_scrap(const struct survey *survey, const struct region *island)
{
	bool aside = island->left == 0 || island->right == survey->look.width;
	int most = island->top == 0 ? survey->look.count / 22 : aside * survey->look.count / 400;
	return island->area < most && island->bottom < survey->look.height * 0.55F &&
	       region_share(island, survey->map->clear, 0) == 1;
}

/* What is smooth and has ground all round it is a shadow or a lawn. */
static bool is_stain(const struct survey *survey, const struct region *island)
{
	return island->top > survey->map->horizon && region_mean(island, survey->look.edge) < 4.5F;
}

static void take_islands(struct survey *survey, enum photo_surface surface,
			 bool (*belongs)(const struct survey *, const struct region *))
{
	const struct look *look = &survey->look;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = survey->map->surface[at] != surface;
	struct regions islands;
	regions_init(&islands, look, mask);
	for (const struct region *island = islands.all; island < islands.all + islands.count;
	     island++) {
		if (!belongs(survey, island))
			continue;
		REGION_FOR_EACH(at, island)
		map_mark(survey->map, at, surface, surface == PHOTO_SKY ? 0.98F : 0.7F);
		if (surface != PHOTO_SKY)
			continue;
		/* Or its outline would be left. */
		for (int y = island->top - 3; y < island->bottom + 3; y++)
			for (int x = island->left - 3; x < island->right + 3; x++) {
				int at = look_index(look, x, y);
				if (survey->map->surface[at] == PHOTO_SKY)
					map_mark(survey->map, at, PHOTO_SKY, 0.98F);
			}
	}
	regions_finish(&islands);
}

/* Foliage that lies low, and may well face upwards, is grass. */
static void mow_lawns(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++) {
		mask[at] = map->surface[at] == PHOTO_FOLIAGE;
		if (map->surface[at] == PHOTO_GROUND && at / look->width > (int)map->horizon + 10)
			map_mark(map, at, PHOTO_GROUND,
				 fleast(map->confidence[at] / 255.0F +
						1.5F * survey->guess.kinds[GUESS_PLANT][at],
					0.98F));
	}
	struct regions patches;
	regions_init(&patches, look, mask);
	for (const struct region *patch = patches.all; patch < patches.all + patches.count;
	     patch++) {
		if (patch->top < map->horizon + 10 ||
		    region_mean(patch, survey->guess.kinds[GUESS_GROUND]) < 0.25F)
			continue;
		REGION_FOR_EACH(at, patch)
		map_mark(map, at, PHOTO_GROUND, 0.9F);
	}
	regions_finish(&patches);
}

/* A gleam or a sunroof leaves a hole in the snow on a car. */
static bool is_gleam(const struct survey *survey, const struct region *island)
{
	return island->area < 150 && region_share(island, survey->map->shows, GUESS_CAR) > 0.5F;
}

void survey_gaps(struct survey *survey)
{
	take_islands(survey, PHOTO_SKY, is_cloud);
	take_islands(survey, PHOTO_SKY, is_scrap);
	mow_lawns(survey);
	take_islands(survey, PHOTO_GROUND, is_stain);
	take_islands(survey, PHOTO_ROOF, is_gleam);
}
