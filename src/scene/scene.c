/* The top level of a scene file, and its `snow` group. */
#include "scene/scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "conf/words.h"
#include "scene/reader.h"

static const char *const scene_keys[] = {
	"canvas", "fit", "sky", "background", "snow", "objects", "portrait", NULL,
};
static const char *const snow_keys[] = {
	"flakes", "size",    "speed",      "wind",    "settle",   "ground",   "depth",
	"melt",   "passing", "head_start", "colours", "pictures", "portrait", NULL,
};

/* (least, most), or one number for both. */
static bool read_span(struct reader *reader, const struct conf_value *value, double most,
		      float span[2])
{
	if (conf_type(value) == CONF_NUMBER)
		return conf_float(value, 1, most, &span[0], reader->problem) &&
		       conf_float(value, 1, most, &span[1], reader->problem);
	if (!conf_floats(value, "(least, most)", 2, 1, most, span, reader->problem))
		return false;
	return span[0] <= span[1] ||
	       conf_fail(value, reader->problem, "`%s` is (least, most); write (%g, %g)",
			 conf_key(value), span[1], span[0]);
}

static bool read_flake_pictures(struct reader *reader, const struct conf_value *list)
{
	struct scene_snow *snow = &reader->scene->snow;
	int count = 0;
	if (!reader_count(reader, list, &count, conf_count(list), MAX_FLAKE_PICTURES,
			  "flake pictures"))
		return false;
	for (; snow->picture_count < count; snow->picture_count++)
		if (!read_file(reader, conf_at(list, snow->picture_count),
			       &snow->pictures[snow->picture_count]))
			return false;
	return true;
}

/* They should not shelter all that is beneath them, as a shelf does. */
static bool has_cut_outs(const struct scene *scene)
{
	for (int i = 0; i < scene->object_count; i++)
		if (object_is_hard_cut_out(&scene->objects[i]))
			return true;
	return false;
}

/* Or one frame could take so long that the daemon would seem to hang. */
static bool check_flake_area(struct reader *reader, const struct group *group)
{
	const struct scene_snow *snow = &reader->scene->snow;
	int most = (int)(MAX_FLAKE_AREA / (snow->size[0] * snow->size[1]));
	return snow->flakes <= most || conf_fail(group_get(group, "size"), reader->problem,
						 "flakes of this size would cover the screen many "
						 "times over; make them smaller, or use at most %d",
						 most);
}

static bool read_snow(struct reader *reader, const struct group *top)
{
	struct scene_snow *snow = &reader->scene->snow;
	struct problem *problem = reader->problem;
	snow->passing = has_cut_outs(reader->scene) ? 0.5F : 0;
	struct group group = { 0 };
	for (int i = 0; i < top->count; i++)
		if (!group_add(reader, &group, conf_get(top->layers[i], "snow"), snow_keys))
			return false;
	return conf_integer(group_get(&group, "flakes"), 0, MAX_FLAKES, &snow->flakes, problem) &&
	       read_span(reader, group_get(&group, "size"), 200, snow->size) &&
	       check_flake_area(reader, &group) &&
	       read_span(reader, group_get(&group, "speed"), 2000, snow->speed) &&
	       read_float(reader, &group, "wind", -1000, 1000, &snow->wind) &&
	       conf_bool(group_get(&group, "settle"), &snow->settle, problem) &&
	       conf_bool(group_get(&group, "ground"), &snow->ground, problem) &&
	       read_float(reader, &group, "depth", 0, 500, &snow->depth) &&
	       read_float(reader, &group, "melt", 0, 60, &snow->melt) &&
	       read_float(reader, &group, "passing", 0, 1, &snow->passing) &&
	       conf_duration(group_get(&group, "head_start"), 0, 24 * 3600, &snow->head_start,
			     problem) &&
	       read_colours(reader, group_get(&group, "colours"), &snow->colours) &&
	       read_flake_pictures(reader, group_get(&group, "pictures"));
}

static bool read_canvas(struct reader *reader, const struct conf_value *value)
{
	float size[2] = { 0 };
	if (!conf_floats(value, "(width, height)", 2, 1, 100000, size, reader->problem))
		return false;
	if (fmaxf(size[0], size[1]) > MAX_SCREEN_RATIO * fminf(size[0], size[1]))
		return conf_fail(value, reader->problem,
				 "one side of `canvas` is more than %d times the other; "
				 "write it like (1920, 1080)",
				 MAX_SCREEN_RATIO);
	reader->scene->canvas_width = size[0];
	reader->scene->canvas_height = size[1];
	return true;
}

static bool read_objects(struct reader *reader, const struct conf_value *list)
{
	struct scene *scene = reader->scene;
	int count = 0;
	if (!reader_count(reader, list, &count, conf_count(list), MAX_OBJECTS, "objects"))
		return false;
	if (count == 0)
		return true;
	scene->objects = calloc(count, sizeof(*scene->objects));
	if (!scene->objects)
		return conf_fail(list, reader->problem, "out of memory");
	for (int i = 0; i < count; i++) {
		struct object *object = &scene->objects[scene->object_count];
		bool shown = false, read = object_read(reader, conf_at(list, i), object, &shown);
		if (read && shown)
			scene->object_count++;
		else
			object_finish(object);
		if (!read)
			return false;
	}
	return true;
}

/* The mistakes of the top level that a list of its keys would not explain. */
static bool check_root(const struct conf_value *root, struct problem *problem)
{
	if (!conf_member(root, 0))
		return problem_at(problem, (struct origin){ conf_origin(root).file, 1, NULL },
				  "the scene is empty; the least it needs is a line such as "
				  "sky = \"navy\";");
	for (const char *const *key = snow_keys; *key; key++)
		if (conf_get(root, *key) && words_find(scene_keys, *key, strlen(*key)) < 0)
			return conf_fail(conf_get(root, *key), problem,
					 "`%s` belongs in the snow group: snow = { %s = ...; };",
					 *key, *key);
	return true;
}

static bool read_top(struct reader *reader, const struct conf_value *root)
{
	struct scene *scene = reader->scene;
	struct group top = { 0 };
	if (!check_root(root, reader->problem) || !group_add(reader, &top, root, scene_keys))
		return false;
	if (group_get(&top, "background"))
		scene->fit = FIT_COVER;
	return read_canvas(reader, group_get(&top, "canvas")) &&
	       read_fit(reader, &top, &scene->fit) &&
	       read_colours(reader, group_get(&top, "sky"), &scene->sky) &&
	       read_file(reader, group_get(&top, "background"), &scene->background) &&
	       read_objects(reader, group_get(&top, "objects")) && read_snow(reader, &top);
}

static struct scene *read_oriented(const struct conf *conf, bool portrait, struct problem *problem)
{
	struct reader reader = { malloc(sizeof(struct scene)), portrait, .problem = problem };
	if (!reader.scene) {
		conf_fail(conf_root(conf), problem, "out of memory");
		return NULL;
	}
	scene_defaults(reader.scene);
	if (read_top(&reader, conf_root(conf)))
		return reader.scene;
	scene_destroy(reader.scene);
	return NULL;
}

struct scene *scene_from_conf(struct conf *conf, bool portrait, struct problem *problem)
{
	struct scene *wide = conf ? read_oriented(conf, false, problem) : NULL;
	struct scene *tall = wide ? read_oriented(conf, true, problem) : NULL;
	if (!tall) {
		if (wide)
			problem_append(problem, " (on a portrait screen)");
		scene_destroy(wide);
		conf_destroy(conf);
		return NULL;
	}
	struct scene *scene = portrait ? tall : wide;
	scene_destroy(portrait ? wide : tall);
	scene->conf = conf;
	return scene;
}

struct scene *scene_read(const char *path, bool portrait, struct problem *problem)
{
	return scene_from_conf(conf_open(path, problem), portrait, problem);
}

void scene_destroy(struct scene *scene)
{
	if (!scene)
		return;
	for (int i = 0; i < scene->object_count; i++)
		object_finish(&scene->objects[i]);
	free(scene->objects);
	for (int i = 0; i < scene->snow.picture_count; i++)
		free(scene->snow.pictures[i].path);
	free(scene->background.path);
	conf_destroy(scene->conf);
	free(scene);
}
