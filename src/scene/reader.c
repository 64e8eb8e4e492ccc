#include "scene/reader.h"

#include <string.h>

bool group_add(struct reader *reader, struct group *group, const struct conf_value *value,
	       const char *const *keys)
{
	if (!value)
		return true;
	const struct conf_value *tall = conf_get(value, "portrait");
	if (!conf_group(value, keys, reader->problem) || !conf_group(tall, keys, reader->problem))
		return false;
	if (conf_get(tall, "portrait"))
		return conf_fail(conf_get(tall, "portrait"), reader->problem,
				 "`portrait` is inside another `portrait`; join the two");
	group->layers[group->count++] = value;
	if (tall && reader->portrait)
		group->layers[group->count++] = tall;
	return true;
}

const struct conf_value *group_get(const struct group *group, const char *key)
{
	const struct conf_value *value = NULL;
	for (int i = group->count - 1; i >= 0 && !value; i--)
		value = conf_get(group->layers[i], key);
	return value;
}

bool read_float(struct reader *reader, const struct group *group, const char *key, double least,
		double most, float *number)
{
	return conf_float(group_get(group, key), least, most, number, reader->problem);
}

bool read_fit(struct reader *reader, const struct group *group, enum fit *fit)
{
	static const char *const fits[] = { "contain", "cover", "stretch", NULL };
	int index = *fit;
	if (!conf_choice(group_get(group, "fit"), fits, &index, reader->problem))
		return false;
	*fit = index;
	return true;
}

bool read_colours(struct reader *reader, const struct conf_value *value, struct colours *colours)
{
	if (!value)
		return true;
	int count = conf_count(value);
	if (count < 1 || count > MAX_COLOURS)
		return conf_fail(value, reader->problem, "`%s` takes 1 to %d colours, not %d",
				 conf_key(value), MAX_COLOURS, count);
	*colours = (struct colours){ .count = count };
	for (int i = 0; i < count; i++)
		if (!conf_colour(conf_at(value, i), &colours->values[i], reader->problem))
			return false;
	return true;
}

static bool copy(struct reader *reader, const struct conf_value *value, const char *from, char **to)
{
	*to = strdup(from);
	return *to || conf_fail(value, reader->problem, "out of memory");
}

bool read_string(struct reader *reader, const struct conf_value *value, char **text)
{
	if (!value)
		return true;
	const char *found = "";
	if (!conf_string(value, &found, reader->problem))
		return false;
	if (strlen(found) > MAX_TEXT_BYTES)
		return conf_fail(value, reader->problem,
				 "`%s` is longer than the limit of %d bytes; shorten it",
				 conf_key(value), MAX_TEXT_BYTES);
	return copy(reader, value, found, text);
}

bool read_file(struct reader *reader, const struct conf_value *value, struct scene_file *file)
{
	if (!value)
		return true;
	char path[PATH_MAX];
	file->origin = conf_origin(value);
	return conf_path(value, path, reader->problem) && copy(reader, value, path, &file->path);
}

bool reader_count(struct reader *reader, const struct conf_value *value, int *count, int more,
		  int most, const char *things)
{
	*count += more;
	return *count <= most ||
	       conf_fail(value, reader->problem, "a scene can have at most %d %s; use fewer", most,
			 things);
}
