#include "loader/seeing.h"

#include <math.h>

#include "loader/images.h"
#include "loader/remembered.h"
#include "winter/cores.h"

/* The whole of a file at the size that src/photo works in. `pixels` is NULL on failure. */
static struct image draw_small(struct pictures *pictures, const struct scene_file *file,
			       struct problem *problem)
{
	struct picture *picture = picture_open(pictures, file, problem);
	if (!picture)
		return (struct image){ 0 };
	struct box box =
		fit_picture(picture, (struct box){ 0, 0, PHOTO_SIDE, PHOTO_SIDE }, FIT_CONTAIN);
	struct image image = image_new((struct rect){ 0, 0, imax((int)lroundf(box.width), 1),
						      imax((int)lroundf(box.height), 1) });
	cairo_t *cr = image_cairo(image);
	if (!picture_draw(picture, cr, (struct box){ 0, 0, image.area.width, image.area.height },
			  NULL, file->origin, problem))
		g_clear_pointer(&image.pixels, g_free);
	cairo_destroy(cr);
	return image;
}

/* Decoded apart from the screen's copy, so that every screen, a preview and `map` see the same. */
static struct image draw_photo(const struct scene_file *file, struct problem *problem)
{
	struct pictures *pictures = pictures_create();
	pictures_note(pictures, file->path);
	pictures_expect(pictures, file, (struct box){ 0, 0, PHOTO_SIDE, PHOTO_SIDE }, FIT_CONTAIN);
	struct image image = draw_small(pictures, file, problem);
	pictures_destroy(pictures);
	return image;
}

static struct photo_pixels pixels_of(struct image image)
{
	return (struct photo_pixels){ image.pixels, image.area.width, image.area.height,
				      image.area.width };
}

struct map_order {
	struct photo_pixels photo, painting;
	bool hedged;
};

static void *map_of(void *data)
{
	const struct map_order *order = data;
	return remembered_map(&order->photo, &order->painting, order->hedged);
}

struct early_photo {
	struct pictures *pictures;
	const struct scene_file *file;
};

/* The screen's copy is decoded while the map is made. A fault is reported when it is drawn. */
static void *open_early(void *data)
{
	const struct early_photo *early = data;
	return early->pictures ? picture_open(early->pictures, early->file, &(struct problem){ 0 })
			       : NULL;
}

static struct photo_map *make_map(struct pictures *pictures, const struct scene_file *photo,
				  const struct scene_file *fixes, bool hedged,
				  struct problem *problem)
{
	struct image small = draw_photo(photo, problem), painted = { 0 };
	if (small.pixels && fixes->path)
		painted = draw_small(pictures, fixes, problem);
	struct photo_map *map = NULL;
	struct map_order order = { pixels_of(small), pixels_of(painted), hedged };
	if (small.pixels && (painted.pixels || !fixes->path))
		map = run_both(map_of, &order, open_early,
			       &(struct early_photo){ pictures, photo });
	g_free(painted.pixels);
	g_free(small.pixels);
	return map;
}

void sight_finish(struct sight *sight)
{
	photo_map_destroy(sight->map);
}

const struct photo_map *see_photo(struct sight *sight, struct pictures *pictures,
				  const struct scene_file *photo, const struct scene_file *fixes,
				  bool hedged, struct problem *problem)
{
	if (!sight->map || g_strcmp0(sight->photo, photo->path) != 0 ||
	    g_strcmp0(sight->fixes, fixes->path) != 0 || sight->hedged != hedged) {
		sight_finish(sight);
		*sight = (struct sight){ make_map(pictures, photo, fixes, hedged, problem),
					 photo->path, fixes->path, hedged };
	}
	return sight->map;
}

struct load_map *see_and_paint(const char *path, struct problem *problem)
{
	g_autofree char *name = g_strdup(path);
	struct scene_file photo = { .path = name, .origin.file = "map" };
	struct photo_map *map = make_map(NULL, &photo, &(struct scene_file){ 0 }, false, problem);
	if (!map)
		return NULL;
	/* Large enough to paint on, and a whole multiple, so that it reads back as it was. */
	int scale = LOAD_MAP_SIDE / PHOTO_SIDE;
	struct load_map shape = { scale * map->width, scale * map->height, map->outdoors,
				  map->view || map->unsure };
	struct load_map *painted = g_malloc(load_map_bytes(&shape));
	*painted = shape;
	photo_map_paint(map, painted->pixels, scale * map->width, scale * map->height);
	photo_map_destroy(map);
	return painted;
}
