/* Open sky loses all that is in it. But a trunk, a spoke or a mast holds something up, and must
 * stay whole, while a twig or a wire that holds nothing must go whole. */
#include "photo/survey.h"

/* How much darker than the sky round it each pixel is, as a share. Close to land it is 0. */
static float *find_darkness(const struct survey *survey, const float *land)
{
	const struct look *look = &survey->look;
	float *darkness = plane_create(look);
	plane_blur(look, darkness, look->light, 3, 3);
	for (int at = 0; at < look->count; at++)
		darkness[at] =
			land[at] > 0.01F ? 0 : 1 - (look->light[at] + 20) / (darkness[at] + 20);
	return darkness;
}

/* Above 0 close to whatever has nothing but sky under it. */
static float *find_loads(const struct survey *survey)
{
	const struct look *look = &survey->look;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = survey->map->surface[at] != PHOTO_SKY;
	struct regions islands;
	regions_init(&islands, look, mask);
	for (int i = 0; i < islands.count; i++)
		region_fill(&islands.all[i], mask,
			    islands.all[i].bottom < look->height && islands.all[i].area > 20);
	regions_finish(&islands);
	float *loads = plane_create(look);
	for (int at = 0; at < look->count; at++)
		loads[at] = mask[at];
	plane_blur(look, loads, loads, 6, 6);
	return loads;
}

void survey_struts(struct survey *survey)
{
	const struct look *look = &survey->look;
	struct photo_map *map = survey->map;
	g_autofree float *land = plane_create(look), *near = plane_create(look),
			 *loads = find_loads(survey);
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		land[at] = map->surface[at] != PHOTO_SKY;
	plane_blur(look, near, land, 5, 5);
	plane_blur(look, land, land, 1, 1);
	g_autofree float *darkness = find_darkness(survey, land);
	for (int at = 0; at < look->count; at++)
		mask[at] = darkness[at] > 0.035F;
	mask_grow(look, mask, 2);
	struct regions struts;
	regions_init(&struts, look, mask);
	for (const struct region *strut = struts.all; strut < struts.all + struts.count; strut++) {
		int strong = 0, held = 0, loaded = 0;
		REGION_FOR_EACH(at, strut)
		{
			strong += darkness[at] > 0.12F;
			loaded += loads[at] > 0.005F;
			held += near[at] > 0.01F;
		}
		bool kept = loaded > 0 && 40 * strong > strut->area;
		REGION_FOR_EACH(at, strut)
		if (map->surface[at] == PHOTO_SKY && (kept || !held))
			map_mark(map, at, PHOTO_SKY,
				 kept ? fleast(map->confidence[at] / 255.0F, 0.7F) : 0.98F);
	}
	regions_finish(&struts);
}
