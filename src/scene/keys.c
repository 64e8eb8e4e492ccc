/* Which keys go with which kind of object. */
#include <string.h>

#include "conf/words.h"
#include "scene/reader.h"

#define ON(kind) (1u << OBJECT_##kind)
#define ON_SHAPES (ON(LINE) | ON(POLYGON) | ON(RECT) | ON(TEXT) | ON(PICTURE) | ON(MASK))
#define ON_ALL (~0u)

/* In the order of enum object_kind. */
static const char *const kinds[] = {
	"line",  "polygon", "rect",   "text",  "picture",  "mask",
	"stars", "moon",    "lights", "smoke", "crossing", NULL,
};

static const struct {
	const char *name;
	unsigned kinds;
} options[] = {
	{ "box", ON(TEXT) | ON(STARS) | ON(PICTURE) | ON(MASK) | ON(CROSSING) },
	{ "fill", ON_SHAPES | ON(STARS) | ON(MOON) | ON(SMOKE) },
	{ "snow", ON_SHAPES },
	{ "chance", ON_SHAPES },
	{ "depth", ON_SHAPES },
	{ "cover", ON_SHAPES },
	{ "shadow", ON_SHAPES },
	{ "glow", ON_SHAPES },
	{ "halo", ON_SHAPES },
	{ "radius", ON(RECT) },
	{ "font", ON(TEXT) },
	{ "align", ON(TEXT) },
	{ "countdown", ON(TEXT) },
	{ "element", ON(PICTURE) | ON(MASK) },
	{ "fit", ON(PICTURE) | ON(MASK) },
	{ "paint", ON(MASK) },
	{ "transparent", ON(PICTURE) },
	{ "size", ON(STARS) | ON(MOON) | ON(LIGHTS) | ON(SMOKE) },
	{ "colours", ON(LIGHTS) },
	{ "phase", ON(MOON) },
	{ "spacing", ON(LIGHTS) },
	{ "sag", ON(LIGHTS) },
	{ "every", ON(CROSSING) },
	{ "speed", ON(CROSSING) },
	{ "show", ON_ALL },
	{ "portrait", ON_ALL },
};

struct keys {
	const char *names[LENGTH(kinds) + LENGTH(options)];
};

const char *object_kind_name(enum object_kind kind)
{
	return kinds[kind];
}

static struct keys keys_of(unsigned wanted)
{
	struct keys keys = { 0 };
	int count = 0;
	for (int i = 0; kinds[i]; i++)
		if (wanted & 1u << i)
			keys.names[count++] = kinds[i];
	for (size_t i = 0; i < LENGTH(options); i++)
		if (wanted & options[i].kinds)
			keys.names[count++] = options[i].name;
	return keys;
}

static int find(const char *const *names, const struct conf_value *member)
{
	return words_find(names, conf_key(member), strlen(conf_key(member)));
}

/* Refuses the keys that exist but not for this kind, and the usual guess at the colour's key. */
static bool check_suits(struct reader *reader, const struct conf_value *layer,
			enum object_kind kind)
{
	static const char *const guesses[] = {
		"colour", "color", "colours", "colors", "fill", NULL
	};
	struct keys own = keys_of(1u << kind), all = keys_of(ON_ALL);
	const struct conf_value *member;
	for (int i = 0; (member = conf_member(layer, i)); i++) {
		if (find(own.names, member) >= 0)
			continue;
		if (find(kinds, member) >= 0)
			return conf_fail(
				member, reader->problem,
				"this object is already a `%s`; give `%s` an object of its "
				"own, { ... }",
				kinds[kind], conf_key(member));
		if (find(guesses, member) >= 0 && kind != OBJECT_CROSSING)
			return conf_fail(member, reader->problem,
					 "a `%s` object has no `%s`; did you mean `%s`?",
					 kinds[kind], conf_key(member),
					 kind == OBJECT_LIGHTS ? "colours" : "fill");
		if (find(all.names, member) >= 0) {
			char list[512];
			words_join(list, sizeof(list), own.names + 1, "");
			return conf_fail(
				member, reader->problem,
				"`%s` means nothing for a `%s` object; remove it, or use %s",
				conf_key(member), kinds[kind], list);
		}
	}
	return true;
}

bool object_open(struct reader *reader, const struct conf_value *value, struct group *group,
		 enum object_kind *kind)
{
	int found = -1;
	for (int i = 0; found < 0 && conf_member(value, i); i++)
		found = find(kinds, conf_member(value, i));
	struct keys keys = keys_of(found < 0 ? ON_ALL : 1u << found);
	if (found < 0) {
		char list[256];
		words_join(list, sizeof(list), kinds, "");
		return conf_group(value, keys.names, reader->problem) &&
		       conf_fail(value, reader->problem,
				 "this object has no shape; give it one of %s", list);
	}
	*kind = found;
	return check_suits(reader, value, *kind) &&
	       check_suits(reader, conf_get(value, "portrait"), *kind) &&
	       group_add(reader, group, value, keys.names);
}
