/* The list of objects: the kind of each, and whether its keys suit that. */
#include <string.h>

#include "conf/words.h"
#include "scene/reader.h"

/* Refuses the keys that exist but not for this kind, and the usual guess at the colour's key. */
static bool check_suits(const struct conf_value *layer, const struct key *kind,
			struct problem *problem)
{
	static const char *const guesses[] = {
		"colour", "color", "colours", "colors", "fill", NULL
	};
	const struct conf_value *member;
	for (int i = 0; (member = conf_member(layer, i)); i++) {
		const char *name = conf_key(member);
		if (keys_find(&scene_keys, kind->places, name))
			continue;
		const struct key *other = keys_find(&scene_keys, IN_OBJECTS, name);
		const struct key *colour = keys_find(&scene_keys, kind->places, "fill");
		colour = colour ? colour : keys_find(&scene_keys, kind->places, "colours");
		if (other && other->leads)
			return conf_fail(
				member, problem,
				"this object is already a `%s`; give `%s` an object of its "
				"own, { ... }",
				kind->name, name);
		if (colour && words_find(guesses, name, strlen(name)) >= 0)
			return conf_fail(member, problem,
					 "a `%s` object has no `%s`; did you mean `%s`?",
					 kind->name, name, colour->name);
		if (other) {
			char list[512];
			const char *names[MAX_KEYS + 1];
			keys_list(&scene_keys, kind->places, false, true, names);
			words_join(list, sizeof(list), names, "");
			return conf_fail(
				member, problem,
				"`%s` means nothing for a `%s` object; remove it, or use %s", name,
				kind->name, list);
		}
	}
	return true;
}

/* The key that makes the object, or NULL with the problem set. */
static const struct key *find_kind(struct key_reader *reader, const struct conf_value *value)
{
	for (int i = 0; conf_member(value, i); i++) {
		const struct key *key =
			keys_find(&scene_keys, IN_OBJECTS, conf_key(conf_member(value, i)));
		if (key && key->leads)
			return key;
	}
	char list[256];
	const char *names[MAX_KEYS + 1];
	keys_list(&scene_keys, IN_OBJECTS, true, false, names);
	words_join(list, sizeof(list), names, "");
	if (key_group_add(reader, &(struct key_group){ 0 }, value, IN_OBJECTS))
		conf_fail(value, reader->problem, "this object has no shape; give it one of %s",
			  list);
	return NULL;
}

static bool count_object(struct key_reader *reader, const struct key *kind,
			 const struct conf_value *value, const struct object *object)
{
	struct scene_reader *so_far = reader->data;
	so_far->points += object->point_count;
	so_far->of_kind[object->kind] += object->kind == OBJECT_STARS ? object->stars.count
					 : object_is_swarm(object)    ? object->swarm.flakes
								      : 1;
	return scene_limit(value, so_far->points, MAX_POINTS, "points", reader->problem) &&
	       (!kind->plural || scene_limit(value, so_far->of_kind[object->kind], (int)kind->most,
					     kind->plural, reader->problem));
}

static bool read_object(struct key_reader *reader, const struct scene *scene,
			const struct conf_value *value, struct object *object)
{
	struct key_group group = { 0 };
	const struct key *kind = find_kind(reader, value);
	if (!kind || !check_suits(value, kind, reader->problem) ||
	    !check_suits(conf_get(value, "portrait"), kind, reader->problem) ||
	    !check_suits(conf_get(value, "banner"), kind, reader->problem) ||
	    !key_group_add(reader, &group, value, kind->places))
		return false;
	memset(object, 0, sizeof(*object)); /* all of the union */
	object->kind = kind->argument;
	object->origin = conf_origin(value);
	object->origin.key = kind->name;
	object->box = box_of_canvas(scene, object->kind == OBJECT_CROSSING
						   ? (struct box){ 0, 0.1f, 1, 0.12f }
						   : (struct box){ 0, 0, 1, 1 });
	object->lettering.language = scene->language;
	if (object_is_shape(object))
		object->shape.depth = -1;
	/* What is hidden is checked too, but counts towards no limit. */
	return keys_set_defaults(reader, kind->places, object) &&
	       keys_read(reader, &group, kind->places, object) &&
	       period_finish(&object->period, &group, object->origin, reader->problem) &&
	       (object->kind != OBJECT_TEXT || check_text(&group, object, reader->problem)) &&
	       (!object_is_sign(object) || object->has_box ||
		conf_fail(value, reader->problem,
			  "`%s` needs a place; add box = (x, y, width, height);", kind->name)) &&
	       (!object->shown ||
		count_object(reader, kind, key_group_get(&group, kind->name), object));
}

bool read_objects(const struct key_input *in)
{
	struct scene *scene = in->owner;
	int count = conf_count(in->value);
	if (!scene_limit(in->value, count, (int)in->key->most, "objects", in->problem))
		return false;
	scene->objects = scene_allocate(in, count, sizeof(*scene->objects));
	for (int i = 0; scene->objects && i < count; i++) {
		struct object *object = &scene->objects[scene->object_count];
		if (!read_object(in->reader, scene, conf_at(in->value, i), object))
			return false;
		scene->object_count += object->shown;
	}
	return scene->objects;
}
