/* The types of value that any table of keys may use. */
#include <string.h>

#include "base/bounds.h"
#include "conf/keys.h"

static bool read_bool(const struct key_input *in)
{
	return conf_bool(in->value, in->field, in->problem);
}

static bool read_integer(const struct key_input *in)
{
	return conf_integer(in->value, (int)in->key->least, (int)in->key->most, in->field,
			    in->problem);
}

static bool read_float(const struct key_input *in)
{
	return conf_float(in->value, in->key->least, in->key->most, in->field, in->problem);
}

static bool read_choice(const struct key_input *in)
{
	const char *texts[MAX_KEY_WORDS + 1] = { 0 };
	for (int i = 0; i < MAX_KEY_WORDS && in->key->words[i].text; i++)
		texts[i] = in->key->words[i].text;
	int index = 0;
	if (!conf_choice(in->value, texts, &index, in->problem))
		return false;
	*(int *)in->field = in->key->words[index].value;
	return true;
}

static bool read_duration(const struct key_input *in)
{
	return conf_duration(in->value, in->key->least, in->key->most, in->field, in->problem);
}

static bool read_colour(const struct key_input *in)
{
	return conf_colour(in->value, in->field, in->problem);
}

static bool read_date(const struct key_input *in)
{
	return conf_date(in->value, in->field, in->problem);
}

static bool read_text(const struct key_input *in)
{
	const char **text = in->field;
	return conf_string(in->value, text, in->problem) &&
	       (strlen(*text) <= MAX_TEXT_BYTES ||
		conf_fail(in->value, in->problem,
			  "`%s` is longer than the limit of %d bytes; shorten it", in->key->name,
			  MAX_TEXT_BYTES));
}

/* Where an overlay has the group too, it replaces only the keys that it names. */
static bool read_subgroup(const struct key_input *in)
{
	struct key_group group = { 0 };
	for (int i = 0; i < in->group->count; i++)
		if (!key_group_add(in->reader, &group,
				   conf_get(in->group->layers[i], in->key->name), in->key->inner))
			return false;
	return keys_read(in->reader, &group, in->key->inner, in->field);
}

/* clang-format off */
const struct key_type
	key_bool = { read_bool, JSON({"type": "boolean"}) },
	key_integer = { read_integer, KEY_INTEGER_SCHEMA },
	key_float = { read_float, KEY_NUMBER_SCHEMA },
	key_choice = { read_choice, JSON({"type": "string", "enum": null}) },
	key_duration = { read_duration, KEY_DURATION_SCHEMA },
	key_colour = { read_colour, KEY_STRING("colour") },
	key_date = { read_date, KEY_STRING("day") },
	key_text = { read_text, JSON({"type": "string"}) },
	key_subgroup = { read_subgroup, KEY_GROUP_SCHEMA },
	key_group_list = { NULL, KEY_LIST(KEY_GROUP_SCHEMA) },
	key_overlay = { NULL, JSON({"type": "object"}) };
/* clang-format on */
