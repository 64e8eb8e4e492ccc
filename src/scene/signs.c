/* The values of offers, hours and QR codes. */
#include <string.h>

#include "scene/reader.h"

bool read_words(const struct key_input *in)
{
	if (!key_text.read(in))
		return false;
	const char *words = *(const char **)in->field;
	if (!words[strspn(words, " \t\r\n\f")])
		return conf_fail(in->value, in->problem, "`%s` is empty; fill it in",
				 in->key->name);
	return in->key->leads || strlen(words) <= MAX_OFFER_BYTES ||
	       conf_fail(in->value, in->problem,
			 "`%s` is longer than the limit of %d bytes; shorten it", in->key->name,
			 MAX_OFFER_BYTES);
}

static bool read_offer(const struct key_input *in, const struct conf_value *value,
		       struct offer *offer)
{
	struct key_group group = { 0 };
	offer->origin = conf_origin(value);
	if (!key_group_add(in->reader, &group, value, in->key->inner))
		return false;
	FOR_KEYS(key, &scene_keys, in->key->inner)
		if (key->required && !conf_get(value, key->name))
			return conf_fail(value, in->problem, "this offer has no `%s`; add one",
					 key->name);
	return keys_read(in->reader, &group, in->key->inner, offer) &&
	       period_finish(&offer->period, &group, offer->origin, in->problem);
}

static bool read_offers(const struct key_input *in)
{
	struct object *object = in->owner;
	if (conf_type(in->value) == CONF_STRING) {
		struct key_input file = *in;
		file.field = &object->file;
		return key_file.read(&file);
	}
	int count = conf_count(in->value);
	if (count < 1 || count > MAX_OFFERS)
		return conf_fail(in->value, in->problem, "`offers` takes 1 to %d offers, not %d",
				 MAX_OFFERS, count);
	object->sign.offers = scene_allocate(in, count, sizeof(struct offer));
	object->sign.offer_count = count;
	for (int i = 0; object->sign.offers && i < count; i++)
		if (!read_offer(in, conf_at(in->value, i), &object->sign.offers[i]))
			return false;
	return object->sign.offers;
}

static bool read_true(const struct key_input *in)
{
	bool on = false;
	bool hours = in->key->argument == OBJECT_HOURS;
	return (conf_bool(in->value, &on, in->problem) && on) ||
	       conf_fail(in->value, in->problem,
			 "write `%s = true;` here%s `show = false;` hides it", in->key->name,
			 hours ? ", and the times in the settings; `heading` gives a title, and"
			       : ";");
}

/* clang-format off */
const struct key_type
	key_offers = { read_offers, KEY_EITHER(KEY_STRING("file"), KEY_LIST(KEY_GROUP_SCHEMA)) },
	key_true = { read_true, JSON({"type": "boolean", "const": true}) };
/* clang-format on */
