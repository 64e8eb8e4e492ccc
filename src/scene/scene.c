#include "scene/scene.h"

#include "scene/reader.h"

bool scene_defaults(struct scene *scene)
{
	struct problem problem;
	*scene = (struct scene){ .snow.passing = -1 };
	return keys_set_defaults(&(struct key_reader){ &scene_keys, .problem = &problem }, IN_SCENE,
				 scene);
}

static struct scene *read_oriented(struct conf *conf, bool portrait, struct problem *problem)
{
	const struct conf_value *root = conf_root(conf);
	struct scene *scene = conf_allocate(conf, sizeof(*scene));
	struct key_reader reader = { &scene_keys, portrait,
				     &(struct scene_reader){ .scene = scene }, problem };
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

struct scene *scene_from_conf(struct conf *conf, bool portrait, struct problem *problem)
{
	struct scene *wide = conf ? read_oriented(conf, false, problem) : NULL;
	struct scene *tall = wide ? read_oriented(conf, true, problem) : NULL;
	if (tall)
		return portrait ? tall : wide;
	if (wide)
		problem_append(problem, " (on a portrait screen)");
	conf_destroy(conf);
	return NULL;
}

struct scene *scene_read(const char *path, bool portrait, struct problem *problem)
{
	return scene_from_conf(conf_open(path, problem), portrait, problem);
}

void scene_destroy(struct scene *scene)
{
	if (scene)
		conf_destroy(scene->conf);
}
