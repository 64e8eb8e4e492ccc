#include "loader/remembered.h"

#include "media/memo.h"

static uint64_t last_map_key;

static size_t bytes_of(struct image image)
{
	return sizeof(*image.pixels) * image.area.width * image.area.height;
}

static void depend_on_pixels(struct memo *memo, const struct photo_pixels *image)
{
	memo_depend(memo, &image->width, sizeof(image->width));
	memo_depend(memo, image->pixels, sizeof(*image->pixels) * image->stride * image->height);
}

/* `map` is NULL if the memo was found. */
static struct photo_map *pass_map(struct memo *memo, struct photo_map *map)
{
	map = map ? map : g_new(struct photo_map, 1);
	memo_pass(memo, map, sizeof(*map));
	size_t count = (size_t)map->width * map->height;
	map->surface = memo_pass_block(memo, map->surface, count);
	map->confidence = memo_pass_block(memo, map->confidence, count);
	map->clear = memo_pass_block(memo, map->clear, count);
	map->level = memo_pass_block(memo, map->level, count);
	map->crest = memo_pass_block(memo, map->crest, count);
	map->clutter = memo_pass_block(memo, map->clutter, count);
	map->shows = memo_pass_block(memo, map->shows, count);
	map->window_at = memo_pass_block(memo, map->window_at, count * sizeof(*map->window_at));
	map->skyline = memo_pass_block(memo, map->skyline, map->width * sizeof(*map->skyline));
	map->ledges = memo_pass_block(memo, map->ledges, map->ledge_count * sizeof(*map->ledges));
	map->windows =
		memo_pass_block(memo, map->windows, map->window_count * sizeof(*map->windows));
	memo_end(memo, true);
	return map;
}

struct photo_map *remembered_map(const struct photo_pixels *photo,
				 const struct photo_pixels *painting, bool hedged)
{
	struct memo seen = memo_begin("map");
	depend_on_pixels(&seen, photo);
	struct memo corrected = seen;
	memo_depend(&corrected, &hedged, sizeof(hedged));
	if (painting->pixels)
		depend_on_pixels(&corrected, painting);
	last_map_key = corrected.key;
	if (painting->pixels && memo_find(&corrected))
		return pass_map(&corrected, NULL);
	struct photo_map *map = pass_map(&seen, memo_find(&seen) ? NULL : photo_map_create(photo));
	if (hedged && map->unsure)
		photo_map_hedge(map, photo);
	if (!painting->pixels)
		return map;
	photo_map_correct(map, photo, painting);
	return pass_map(&corrected, map);
}

static void pass_image(struct memo *memo, struct image *image)
{
	image->pixels = memo_pass_block(memo, image->pixels, bytes_of(*image));
}

void remembered_winter(struct winter *winter, struct winter_photo photo, enum winter_light light)
{
	struct memo memo = memo_begin("winter");
	memo_depend(&memo, &last_map_key, sizeof(last_map_key));
	memo_depend(&memo, &photo.image.area, sizeof(photo.image.area));
	memo_depend(&memo, photo.image.pixels, bytes_of(photo.image));
	memo_depend(&memo, &photo.place, sizeof(photo.place));
	memo_depend(&memo, &photo.unit, sizeof(photo.unit));
	memo_depend(&memo, &photo.crop, sizeof(photo.crop));
	memo_depend(&memo, &light, sizeof(light));
	if (memo_find(&memo))
		g_free(photo.image.pixels);
	else
		winter_init(winter, photo, light);
	memo_pass(&memo, winter, sizeof(*winter));
	pass_image(&memo, &winter->snowy);
	pass_image(&memo, &winter->bare);
	winter->sky = memo_pass_block(&memo, winter->sky, bytes_of(photo.image) / sizeof(uint32_t));
	for (int i = 0; i < winter->flicker_count; i++)
		pass_image(&memo, &winter->flickers[i]);
	memo_end(&memo, true);
}
