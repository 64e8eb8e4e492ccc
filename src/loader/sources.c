#include "loader/sources.h"

#include "conf/conf.h"
#include "loader/builder.h"
#include "loader/seeing.h"

static enum screen_shape shape_of(struct view view)
{
	int width = view_upright_width(view), height = view_upright_height(view);
	if (height > width)
		return SCREEN_PORTRAIT;
	return width >= 2.5 * height ? SCREEN_BANNER : SCREEN_LANDSCAPE;
}

const struct scene *sources_scene(const struct sources *sources, struct view view)
{
	return sources->scenes[shape_of(view)];
}

/* Also those of hidden objects, and for screens of another shape. */
static void note_files(struct pictures *pictures, const struct scene *scene)
{
	struct file_list named;
	named.names = (char *)conf_files(scene->conf, &named.size);
	for (const char *path = NULL; (path = file_list_next(&named, path));)
		pictures_note(pictures, path);
}

/* What moves is resampled again in any case, so for that a box that is large enough will do. */
static void expect_pictures(struct pictures *pictures, const struct scene *scene, struct view view)
{
	struct builder builder = { .scene = scene };
	pack_init(&builder.pack, scene, view);
	free(pack_finish(&builder.pack));
	pictures_expect(pictures, &scene->background, builder_canvas(&builder), scene->fit);
	struct box map = { 0, 0, PHOTO_SIDE, PHOTO_SIDE };
	pictures_expect(pictures, &scene->winter.map, map, FIT_CONTAIN);
	float flake = 2 * builder_pixels(&builder, scene->snow.size[1]) + 2;
	for (int i = 0; i < scene->snow.picture_count; i++)
		pictures_expect(pictures, &scene->snow.pictures[i],
				(struct box){ 0, 0, flake, flake }, FIT_CONTAIN);
	for (int i = 0; i < scene->object_count; i++) {
		const struct object *object = &scene->objects[i];
		struct box box = builder_box(&builder, object->box);
		if (object->kind == OBJECT_CROSSING)
			pictures_expect(pictures, &object->file,
					(struct box){ 0, 0, 1.1F * view_upright_width(view),
						      1.1F * box.height + 2 },
					FIT_CONTAIN);
		else if (object->kind == OBJECT_PICTURE || object->kind == OBJECT_MASK)
			pictures_expect(pictures, &object->file, box, object->picture.fit);
	}
}

bool sources_init(struct sources *sources, const struct load_request *request,
		  struct problem *problem)
{
	*sources = (struct sources){ .pictures = pictures_create(),
				     .pictures_ahead = pictures_create(),
				     .sight = g_new0(struct sight, 1) };
	sources->scenes[SCREEN_LANDSCAPE] = scene_read(request->scene, SCREEN_LANDSCAPE, problem);
	if (!sources->scenes[SCREEN_LANDSCAPE])
		return false;
	note_files(sources->pictures, sources->scenes[SCREEN_LANDSCAPE]);
	if (request->shop.logo.path[0])
		pictures_note(sources->pictures, request->shop.logo.path);
	for (int i = 0; i < load_view_count(request); i++) {
		struct view view = request->views[i];
		if (!view_check(view, problem))
			return false;
		struct scene **scene = &sources->scenes[shape_of(view)];
		*scene = *scene ? *scene : scene_read(request->scene, shape_of(view), problem);
		if (!*scene)
			return false;
		scene_suit_shop(*scene, &request->shop);
		expect_pictures(sources->pictures, *scene, view);
	}
	return true;
}

void sources_finish(struct sources *sources)
{
	if (sources->sight)
		sight_finish(sources->sight);
	g_free(sources->sight);
	pictures_destroy(sources->pictures);
	pictures_destroy(sources->pictures_ahead);
	for (int i = 0; i < SCREEN_SHAPES; i++)
		scene_destroy(sources->scenes[i]);
}
