/* The types of value that only scenes have, points and boxes aside. */
#include <string.h>

#include "scene/reader.h"

void *scene_allocate(const struct key_input *in, size_t count, size_t size)
{
	void *memory = conf_allocate(scene_of(in)->conf, count * size);
	if (!memory)
		conf_fail(in->value, in->problem, "out of memory");
	return memory;
}

bool scene_limit(const struct conf_value *value, int count, int most, const char *things,
		 struct problem *problem)
{
	return count <= most ||
	       conf_fail(value, problem, "a scene can have at most %d %s; use fewer", most, things);
}

static bool read_colours(const struct key_input *in)
{
	struct colours *colours = in->field;
	int count = conf_count(in->value);
	if (count < 1 || count > MAX_COLOURS)
		return conf_fail(in->value, in->problem, "`%s` takes 1 to %d colours, not %d",
				 in->key->name, MAX_COLOURS, count);
	*colours = (struct colours){ .count = count };
	for (int i = 0; i < count; i++)
		if (!conf_colour(conf_at(in->value, i), &colours->values[i], in->problem))
			return false;
	return true;
}

/* True stands for the colour in the key's argument. */
static bool read_colour_or_switch(const struct key_input *in)
{
	bool on = false;
	if (conf_type(in->value) != CONF_BOOL)
		return key_colour.read(in);
	conf_bool(in->value, &on, in->problem);
	*(uint32_t *)in->field = on ? in->key->argument : 0;
	return true;
}

/* (least, most), or one number for both. */
static bool read_span(const struct key_input *in)
{
	float *span = in->field;
	if (conf_type(in->value) == CONF_NUMBER) {
		bool read = key_float.read(in);
		span[1] = span[0];
		return read;
	}
	return conf_floats(in->value, "(least, most)", 2, in->key->least, in->key->most, span,
			   in->problem) &&
	       (span[0] <= span[1] ||
		conf_fail(in->value, in->problem, "`%s` is (least, most); write (%g, %g)",
			  in->key->name, span[1], span[0]));
}

static bool read_file(const struct key_input *in)
{
	struct scene_file *file = in->field;
	file->path = conf_path(scene_of(in)->conf, in->value, in->problem);
	file->origin = conf_origin(in->value);
	return file->path;
}

/* The key's argument is the offset of their count. */
static bool read_files(const struct key_input *in)
{
	int count = conf_count(in->value);
	if (!scene_limit(in->value, count, (int)in->key->most, in->key->plural, in->problem))
		return false;
	memcpy((char *)in->owner + in->key->argument, &count, sizeof(count));
	struct key_input item = *in;
	for (int i = 0; i < count; i++) {
		item.value = conf_at(in->value, i);
		item.field = (struct scene_file *)in->field + i;
		if (!read_file(&item))
			return false;
	}
	return true;
}

/* clang-format off */
const struct key_type
	key_colours = { read_colours, KEY_EITHER(KEY_STRING("colour"), KEY_LIST(KEY_STRING("colour"))) },
	key_colour_or_switch = { read_colour_or_switch,
		KEY_EITHER(JSON({"type": "boolean"}), KEY_STRING("colour")) },
	key_span = { read_span, KEY_EITHER(KEY_NUMBER_SCHEMA, KEY_NUMBERS("span", 2, KEY_NUMBER_SCHEMA)) },
	key_file = { read_file, KEY_STRING("file") },
	key_files = { read_files, KEY_EITHER(KEY_STRING("file"), KEY_LIST(KEY_STRING("file"))) };
/* clang-format on */
