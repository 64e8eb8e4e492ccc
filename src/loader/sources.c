#include "loader/sources.h"

#include "conf/conf.h"
#include "loader/builder.h"

const struct scene *sources_scene(const struct sources *sources, struct view view)
{
	return view_upright_height(view) > view_upright_width(view) ? sources->portrait
								    : sources->landscape;
}

/* Also those of hidden objects, and of the other way up. */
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
	if (scene->winter.set)
		pictures_expect(pictures, &scene->background, map, FIT_CONTAIN);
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
	*sources = (struct sources){ .pictures = pictures_create() };
	sources->landscape = scene_read(request->scene, false, problem);
	sources->portrait = sources->landscape ? scene_read(request->scene, true, problem) : NULL;
	if (!sources->portrait)
		return false;
	note_files(sources->pictures, sources->landscape);
	for (int i = 0; i < load_view_count(request); i++) {
		struct view view = request->views[i];
		if (!view_check(view, problem))
			return false;
		expect_pictures(sources->pictures, sources_scene(sources, view), view);
	}
	return true;
}

void sources_finish(struct sources *sources)
{
	pictures_destroy(sources->pictures);
	scene_destroy(sources->portrait);
	scene_destroy(sources->landscape);
}
