/* The parts of the sky that are not calm: clouds, its edges, and what shows through trees. */
#include "photo/sky.h"

void sky_expect(struct sky *sky)
{
	const struct look *look = sky->look;
	int cells = sky->columns * sky->rows;
	g_autofree struct blend *blends = SCRATCH(struct blend, cells);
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

/* Clouds are too lively to be calm patches. They are the sky's colours, and melt into it. */
void sky_take_clouds(struct sky *sky)
{
	const struct look *look = sky->look;
	const struct survey *survey = sky->survey;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count),
			   *near = g_memdup2(sky->mask, look->count);
	for (int at = 0; at < look->count && at < survey->map->horizon * look->width; at++) {
		struct shade shade = look_shade(look, at);
		mask[at] = !sky->mask[at] && look->edge[at] < 14 &&
			   shade.yellow < 8 + 50 * survey->country &&
			   shade.red < 6 + 30 * survey->country && look->upright[at] < 0.02F &&
			   fmost(shade_blue(shade), shade.light) >
				   0.8F * shade_blue(sky->expected[sky_cell_at(sky, at)]);
	}
	mask_grow(look, near, 1);
	struct regions clouds;
	regions_init(&clouds, look, mask);
	for (const struct region *cloud = clouds.all; cloud < clouds.all + clouds.count; cloud++) {
		float touch = 0, hard = 0, standing = 0;
		REGION_FOR_EACH(at, cloud)
		{
			standing += ramp(0.003F, 0.012F, look->upright[at]) *
				    (survey->lines.length_at[at] > 0);
			touch += near[at];
			hard += near[at] && sky->ruled[at];
		}
		bool brighter = region_mean(cloud, look->light) >
				sky->expected[sky_cell_at(sky, cloud->runs->from)].light - 5;
		if (touch > 1.1F * sqrtf(cloud->area) && standing < 0.004F * cloud->area &&
		    (hard < 0.2F * touch || survey->country > 0.5F) &&
		    region_mean(cloud, look->rough) < (brighter ? 0.012F : 0.004F))
			region_fill(cloud, sky->mask, 1);
	}
	regions_finish(&clouds);
}

/* What is soft and pale, and stands on nothing, is a cloud of whatever colour. A scrap of wire goes
 * too. */
void sky_take_islands(struct sky *sky)
{
	const struct look *look = sky->look;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = !sky->mask[at];
	struct regions islands;
	regions_init(&islands, look, mask);
	for (const struct region *island = islands.all; island < islands.all + islands.count;
	     island++) {
		float usual = sky->expected[sky_cell_at(sky, island->runs->from)].light;
		int length = imax(island->right - island->left, island->bottom - island->top);
		bool scrap = island->area < 60 + 5 * length && island->left > 0 &&
			     island->right < look->width;
		if (island->bottom == look->height ||
		    (!scrap && region_mean(island, look->edge) > 9) ||
		    region_mean(island, look->light) < 0.5F * usual)
			continue;
		REGION_FOR_EACH(at, island)
		{
			sky->mask[at] = 1;
			map_mark(sky->survey->map, at, PHOTO_SKY, 1);
		}
	}
	regions_finish(&islands);
}

/* A bare or thin tree: a wild texture, reached from the sky, with the sky's colour strewn in it. */
void sky_look_through_twigs(struct sky *sky)
{
	const struct look *look = sky->look;
	const struct survey *survey = sky->survey;
	g_autofree float *open = plane_create(look), *strewn = plane_create(look);
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count && at < survey->map->horizon * look->width; at++)
		open[at] = ramp(60, 20,
				sky_mismatch(look_shade(look, at),
					     sky->expected[sky_cell_at(sky, at)], 0.15F));
	plane_blur(look, strewn, open, 5, 5);
	for (int at = 0; at < look->count; at++)
		mask[at] = sky->mask[at] ||
			   (strewn[at] > 0.1F &&
			    survey->wild[at] - survey->built[at] + 0.15F * strewn[at] > 0.42F &&
			    look->rough[at] > 0.006F);
	struct regions trees;
	regions_init(&trees, look, mask);
	for (const struct region *tree = trees.all; tree < trees.all + trees.count; tree++) {
		if (region_share(tree, sky->mask, 0) == 1)
			continue;
		REGION_FOR_EACH(at, tree)
		{
			if (sky->mask[at])
				continue;
			if (open[at] > 0.7F && sky->standing[at] < 0.012F)
				map_mark(survey->map, at, PHOTO_SKY, 0.45F);
			else if (survey->wild[at] > 0.42F)
				survey->leaves[at] = fmost(survey->leaves[at], 0.45F);
		}
	}
	regions_finish(&trees);
}

/* Floods outwards through pixels of the sky's colour: a short way, or further among twigs. */
void sky_reach_edges(struct sky *sky)
{
	const struct look *look = sky->look;
	struct photo_map *map = sky->survey->map;
	g_autofree int *queue = SCRATCH(int, look->count);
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
			float off = sky_mismatch(
				look_shade(look, at), sky->expected[sky_cell_at(sky, at)],
				built < 0.015F && look->rough[at] < 0.012F ? 1 : 0.15F);
			if (steps > (built < 0.08F && sky->standing[at] < 0.012F &&
						     (look->light[at] < 240 ||
						      sky->survey->wild[at] > 0.3F)
					     ? 24
					     : 2) ||
			    off > (steps <= 2 ? 36 : 24))
				continue;
			sky->mask[at] = steps + 1;
			queue[count++] = at;
			map_mark(map, at, PHOTO_SKY,
				 steps <= 2 || look->edge[at] < 8 ? 0.8F : 0.45F);
		}
	}
}
