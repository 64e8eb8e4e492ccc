/* What a key's row cannot say: how it bears on other keys. */
#include <fnmatch.h>
#include <math.h>
#include <string.h>

#include "scene/reader.h"

enum { DEEPEST_SOFT = 80 };

bool read_background(const struct key_input *in)
{
	if (!key_group_get(in->group, "fit"))
		scene_of(in)->fit = FIT_COVER;
	return key_file.read(in);
}

static bool read_winter(const struct key_input *in)
{
	struct scene_winter *winter = in->field;
	winter->set = conf_type(in->value) == CONF_GROUP;
	if (!keys_set_defaults(in->reader, in->key->inner, winter) ||
	    !(winter->set ? key_subgroup.read(in)
			  : conf_bool(in->value, &winter->set, in->problem)))
		return false;
	if (!winter->set)
		return true;
	scene_of(in)->snow.head_start = USUAL_HEAD_START;
	return scene_of(in)->background.path ||
	       conf_fail(in->value, in->problem,
			 "`winter` needs a photo; add a line such as background = \"shop.jpg\";");
}

const struct key_type key_winter = { read_winter,
				     KEY_EITHER(JSON({ "type" : "boolean" }), KEY_GROUP_SCHEMA) };

bool read_head_start(const struct key_input *in)
{
	((struct scene_snow *)in->owner)->has_head_start = in->group;
	return key_duration.read(in);
}

bool read_ground(const struct key_input *in)
{
	((struct scene_snow *)in->owner)->has_ground = in->group;
	return key_bool.read(in);
}

/* Only in the top layer: `portrait` may turn a soft zone hard without unsaying its `chance`. */
static bool require(const struct key_input *in, bool met, const char *condition)
{
	return met || !conf_get(in->group->layers[in->group->count - 1], in->key->name) ||
	       conf_fail(in->value, in->problem,
			 "`%s` means nothing without %s; add that, or remove it", in->key->name,
			 condition);
}

bool read_soft_share(const struct key_input *in)
{
	const struct object *object = in->owner;
	return require(in, object->shape.snow == ZONE_SOFT, "snow = \"soft\"") &&
	       key_float.read(in);
}

bool read_depth(const struct key_input *in)
{
	enum zone_kind zone = ((struct object *)in->owner)->shape.snow;
	return require(in, zone == ZONE_HARD || zone == ZONE_SOFT, "snow = \"hard\" or \"soft\"") &&
	       conf_float(in->value, in->key->least,
			  zone == ZONE_SOFT ? DEEPEST_SOFT : in->key->most, in->field, in->problem);
}

bool read_halo(const struct key_input *in)
{
	return require(in, key_group_get(in->group, "glow"), "`glow`") && key_float.read(in);
}

bool read_picture(const struct key_input *in)
{
	struct object *object = in->owner;
	const char *name = "";
	if (!key_group_get(in->group, "box"))
		object->picture.fit = scene_of(in)->fit;
	object->is_logo = conf_string(in->value, &name, in->problem) && !strcasecmp(name, "{logo}");
	return object->is_logo || key_file.read(in);
}

bool read_paint(const struct key_input *in)
{
	return key_colour.read(in) && (*(uint32_t *)in->field >> 24 == 0xff ||
				       conf_wants(in->value, "an opaque colour", in->problem));
}

bool read_crossing_speed(const struct key_input *in)
{
	return key_float.read(in) &&
	       (fabsf(*(float *)in->field) >= 10 ||
		conf_wants(in->value, "at least 10, or -10 or less to go left", in->problem));
}

bool read_font(const struct key_input *in)
{
	struct lettering *lettering = &((struct object *)in->owner)->lettering;
	struct key_input file = *in;
	file.field = &lettering->font_file;
	return key_text.read(in) && (fnmatch("*.@(ttf|otf|ttc|otc|woff|woff2)", lettering->font,
					     FNM_EXTMATCH | FNM_CASEFOLD) != 0 ||
				     key_file.read(&file));
}

bool read_language(const struct key_input *in)
{
	return key_text.read(in) &&
	       (fnmatch("[a-z][a-z]?([a-z])?([-_]+([-_.@a-z0-9]))", *(const char **)in->field,
			FNM_EXTMATCH | FNM_CASEFOLD) == 0 ||
		conf_wants(in->value, "a tag such as \"de\", \"en-GB\" or \"zh-TW\"", in->problem));
}

bool read_scroll_speed(const struct key_input *in)
{
	return (!in->group || require(in, key_group_get(in->group, "scroll"), "scroll = true")) &&
	       key_float.read(in);
}

static bool read_to(const struct conf_value *value, struct deadline *to, struct problem *problem)
{
	const char *text = "";
	if (conf_type(value) != CONF_STRING)
		return conf_wants(value, "a date in quotes, such as \"25 December\", or a time",
				  problem);
	return conf_string(value, &text, problem) &&
	       (deadline_parse(text, to, problem) ||
		conf_fail(value, problem, "%s", problem->text));
}

static bool read_deadline(const struct key_input *in)
{
	return read_to(in->value, in->field, in->problem);
}

const struct key_type key_deadline = { read_deadline, KEY_STRING("deadline") };

static bool read_countdown(const struct key_input *in)
{
	struct countdown *countdown = in->field;
	struct key_group group = { 0 };
	countdown->set = true;
	if (conf_type(in->value) != CONF_GROUP)
		return read_to(in->value, &countdown->to, in->problem);
	return key_group_add(in->reader, &group, in->value, in->key->inner) &&
	       (conf_get(in->value, "to") ||
		conf_fail(in->value, in->problem,
			  "`countdown` has no date; add to = \"25 December\";")) &&
	       keys_read(in->reader, &group, in->key->inner, countdown);
}

const struct key_type key_countdown = { read_countdown,
					KEY_EITHER(KEY_STRING("deadline"), KEY_GROUP_SCHEMA) };

bool check_text(const struct key_group *group, struct object *object, struct problem *problem)
{
	const struct conf_value *text = key_group_get(group, "text");
	const char *words = object->text.words;
	if (!object->has_box)
		return conf_fail(text, problem,
				 "`text` needs a place; add box = (x, y, width, height);");
	if (!words[strspn(words, " \t\r\n\f")])
		return conf_fail(text, problem,
				 "`text` is empty; write the words, or remove the object");
	struct countdown *countdown = &object->text.countdown;
	unsigned counts = fields_in(words) & FIELDS_COUNTS;
	countdown->exact = countdown->to.timed || object_fields(object) & FIELDS_FINE_COUNTS;
	if (counts & 1U << FIELD_DAYS && !countdown->set)
		return conf_fail(text, problem,
				 "{days} needs a date; add countdown = \"25 December\";");
	if (!counts && countdown->set)
		return conf_fail(text, problem,
				 "the text of a countdown must hold {days}, {hours}, {minutes} or "
				 "{seconds}, as in \"{days} days to go\"");
	const char *texts[] = { words, countdown->one, countdown->today, countdown->after };
	for (size_t i = 0; countdown->set && i < LENGTH(texts); i++)
		if ((fields_in(texts[i]) & FIELDS_COUNTS) > 1U << FIELD_SECONDS &&
		    !(fields_in(texts[i]) & 1U << FIELD_MINUTES))
			return conf_fail(text, problem,
					 "{seconds} counts the seconds of a minute; add {minutes}");
	return true;
}
