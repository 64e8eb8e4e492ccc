#include "conf/keys.h"

#include <stdio.h>
#include <string.h>

#include "conf/words.h"

const struct key *keys_find(const struct key_table *table, uint64_t places, const char *name)
{
	size_t length = strlen(name);
	FOR_KEYS(key, table, places)
		if (word_is(name, length, key->name))
			return key;
	return NULL;
}

void keys_list(const struct key_table *table, uint64_t places, bool leading, bool others,
	       const char *names[MAX_KEYS + 1])
{
	FOR_KEYS(key, table, places)
		if ((key->leads ? leading : others) && keys_find(table, places, key->name) == key)
			*names++ = key->name;
	*names = NULL;
}

static bool has_key(const struct key_table *table, uint64_t places, const char *name)
{
	const struct key *key = keys_find(table, places, name);
	return key && strcmp(key->name, name) == 0;
}

static bool refuse_key(struct key_reader *reader, const struct conf_value *member, uint64_t places)
{
	const char *name = conf_key(member), *names[MAX_KEYS + 1];
	FOR_KEYS(key, reader->table, places)
		if (key->type != &key_group_list && has_key(reader->table, key->inner, name))
			return conf_fail(member, reader->problem,
					 "`%s` belongs in the %s group: %s = { %s = ...; };", name,
					 key->name, key->name, name);
	keys_list(reader->table, places, true, true, names);
	const char *nearest = words_nearest(names, name);
	if (nearest)
		return conf_fail(member, reader->problem, "unknown key `%s`; did you mean `%s`?",
				 name, nearest);
	char known[1024];
	words_join(known, sizeof(known), names, "");
	return conf_fail(member, reader->problem, "unknown key `%s`; here you can use %s", name,
			 known);
}

static bool check_group(struct key_reader *reader, const struct conf_value *group, uint64_t places)
{
	if (group && conf_type(group) != CONF_GROUP)
		return conf_wants(group, "a group, { key = value; }", reader->problem);
	const struct conf_value *member;
	for (int i = 0; (member = conf_member(group, i)); i++)
		if (!has_key(reader->table, places, conf_key(member)))
			return refuse_key(reader, member, places);
	return true;
}

static bool check_overlay(struct key_reader *reader, const struct conf_value *overlay,
			  uint64_t places)
{
	FOR_KEYS(key, reader->table, places) {
		const struct conf_value *inner = conf_get(overlay, key->name);
		if (inner && key->type == &key_overlay)
			return conf_fail(inner, reader->problem,
					 "`%s` is inside %s `%s`; move its keys out", key->name,
					 strcmp(key->name, conf_key(overlay)) ? "a" : "another",
					 conf_key(overlay));
	}
	return check_group(reader, overlay, places);
}

bool key_group_add(struct key_reader *reader, struct key_group *group,
		   const struct conf_value *value, uint64_t places)
{
	if (!check_group(reader, value, places))
		return false;
	if (value)
		group->layers[group->count++] = value;
	FOR_KEYS(key, reader->table, places) {
		const struct conf_value *overlay =
			key->type == &key_overlay ? conf_get(value, key->name) : NULL;
		if (overlay && !check_overlay(reader, overlay, places))
			return false;
		if (overlay && reader->overlay && strcmp(reader->overlay, key->name) == 0)
			group->layers[group->count++] = overlay;
	}
	return true;
}

const struct conf_value *key_group_get(const struct key_group *group, const char *name)
{
	const struct conf_value *value = NULL;
	for (int i = group->count - 1; i >= 0 && !value; i--)
		value = conf_get(group->layers[i], name);
	return value;
}

/* As one list, with an item for each row, from a file without a name. */
static struct conf *parse_defaults(const struct key_table *table, struct problem *problem)
{
	char text[32 * MAX_KEYS] = "usual = (";
	for (int i = 0; i < table->count; i++)
		snprintf(text + strlen(text), sizeof(text) - strlen(text), "%s%s",
			 table->keys[i].usual ? table->keys[i].usual : "0",
			 i + 1 < table->count ? "," : ");");
	return conf_parse("", text, strlen(text), problem);
}

static bool read_key(key_read *read, struct key_input in)
{
	in.field = (char *)in.owner + in.key->offset;
	in.problem = in.reader->problem;
	return !in.value || !read || read(&in);
}

bool keys_set_defaults(struct key_reader *reader, uint64_t place, void *owner)
{
	struct key_table *table = reader->table;
	if (!table->defaults)
		table->defaults = parse_defaults(table, reader->problem);
	if (!table->defaults)
		return false;
	const struct conf_value *list = conf_member(conf_root(table->defaults), 0);
	FOR_KEYS(key, table, place) {
		struct key_input in = { reader, key, .owner = owner };
		in.value = key->usual ? conf_at(list, (int)(key - table->keys)) : NULL;
		if (key->type == &key_subgroup
			    ? !keys_set_defaults(reader, key->inner, (char *)owner + key->offset)
			    : !read_key(key->type->read, in))
			return false;
	}
	return true;
}

bool keys_read(struct key_reader *reader, const struct key_group *group, uint64_t place,
	       void *owner)
{
	FOR_KEYS(key, reader->table, place)
		if (!read_key(key->read ? key->read : key->type->read,
			      (struct key_input){ reader, key, group,
						  key_group_get(group, key->name),
						  .owner = owner }))
			return false;
	return true;
}
