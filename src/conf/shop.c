#include "conf/shop.h"

#include <string.h>

#include "conf/words.h"

bool shop_equals(const struct shop *a, const struct shop *b)
{
	return a->dimness == b->dimness && a->slide == b->slide &&
	       a->takes_turns == b->takes_turns && strcmp(a->logo.path, b->logo.path) == 0 &&
	       memcmp(&a->values, &b->values, sizeof(a->values)) == 0;
}

bool shop_has(const struct shop *shop, const char *name)
{
	const char *text = strcasecmp(name, "logo") == 0
				   ? shop->logo.path
				   : values_find(&shop->values, name, strlen(name));
	return text && text[strspn(text, " ")];
}

static const char *after(const char *string)
{
	return string + strlen(string) + 1;
}

const char *values_next(const struct values *values, const char *name)
{
	const char *next = name ? after(after(name)) : values->bytes;
	return *next ? next : NULL;
}

const char *values_find(const struct values *values, const char *name, size_t length)
{
	for (const char *known = NULL; (known = values_next(values, known));)
		if (word_is(name, length, known))
			return after(known);
	return NULL;
}

bool values_add(struct values *values, const char *name, const char *text)
{
	size_t used = 0, name_size = strlen(name) + 1, text_size = strlen(text) + 1;
	if (values_find(values, name, name_size - 1))
		return true;
	for (const char *known = NULL; (known = values_next(values, known));)
		used = after(after(known)) - values->bytes;
	if (used + name_size + text_size >= sizeof(values->bytes))
		return false;
	memcpy(values->bytes + used, name, name_size);
	memcpy(values->bytes + used + name_size, text, text_size);
	return true;
}
