#include "scene/scene.h"

#include "base/paths.h"
#include "scene/reader.h"

bool scene_defaults(struct scene *scene)
{
	struct problem problem;
	*scene = (struct scene){ .snow.passing = -1 };
	return keys_set_defaults(&(struct key_reader){ &scene_keys, .problem = &problem }, IN_SCENE,
				 scene);
}

static struct scene *read_for(struct conf *conf, const char *overlay, struct problem *problem)
{
	const struct conf_value *root = conf_root(conf);
	struct scene *scene = conf_allocate(conf, sizeof(*scene));
	struct key_reader reader = { &scene_keys, overlay, &(struct scene_reader){ .scene = scene },
				     problem };
	struct key_group top = { 0 };
	if (!conf_member(root, 0)) {
		problem_at(problem, (struct origin){ conf_origin(root).file, 1, NULL },
			   "the scene is empty; the least it needs is a line such as "
			   "sky = \"navy\";");
		return NULL;
	}
	if (!scene || !scene_defaults(scene)) {
		conf_fail(root, problem, "out of memory");
		return NULL;
	}
	scene->conf = conf;
	bool read = key_group_add(&reader, &top, root, IN_SCENE) &&
		    keys_read(&reader, &top, IN_SCENE, scene);
	return read ? scene : NULL;
}

struct scene *scene_from_conf(struct conf *conf, enum screen_shape shape, struct problem *problem)
{
	static const char *const overlays[SCREEN_SHAPES] = { NULL, "portrait", "banner" };
	static const char *const where[SCREEN_SHAPES] = { "", " (on a portrait screen)",
							  " (on a banner screen)" };
	struct scene *scenes[SCREEN_SHAPES] = { 0 };
	for (int i = 0; conf && i < SCREEN_SHAPES; i++) {
		scenes[i] = read_for(conf, overlays[i], problem);
		if (!scenes[i]) {
			problem_append(problem, where[i]);
			conf_destroy(conf);
			return NULL;
		}
	}
	return scenes[shape];
}

struct scene *scene_read(const char *path, enum screen_shape shape, struct problem *problem)
{
	static const char whole[] = "fit = \"contain\";";
	bool is_picture = path_is_picture(path);
	struct conf *conf = is_picture ? conf_parse(path, whole, sizeof(whole) - 1, problem)
				       : conf_open(path, problem);
	struct scene *scene = scene_from_conf(conf, shape, problem);
	if (scene && is_picture) {
		const char *kept = conf_origin(conf_root(conf)).file;
		scene->background =
			(struct scene_file){ .path = (char *)kept, .origin.file = kept };
	}
	return scene;
}

void scene_suit_shop(struct scene *scene, const struct shop *shop)
{
	int count = 0;
	for (int i = 0; i < scene->object_count; i++) {
		struct object object = scene->objects[i];
		if (object.is_logo) {
			object.file.path = (char *)shop->logo.path;
			object.file.origin =
				(struct origin){ shop->logo.file, shop->logo.line, "logo" };
		}
		if ((!object.is_logo || shop_has(shop, "logo")) &&
		    (!object.with || shop_has(shop, object.with)) &&
		    (!object.without || !shop_has(shop, object.without)))
			scene->objects[count++] = object;
	}
	scene->object_count = count;
	if (shop->takes_turns && !scene->snow.has_head_start)
		scene->snow.head_start = USUAL_HEAD_START;
}

void scene_destroy(struct scene *scene)
{
	if (scene)
		conf_destroy(scene->conf);
}
