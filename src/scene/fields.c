#include "scene/fields.h"

#include <string.h>

#include "conf/words.h"

const char *const field_names[] = { "days",       "hours",        "minutes", "seconds",
				    "time",       "time:seconds", "date",    "date:full",
				    "date:short", "date:weekday", NULL };

static enum field_kind kind_of(const char *name, size_t length)
{
	for (int i = 0; field_names[i]; i++)
		if (strlen(field_names[i]) == length && !strncmp(name, field_names[i], length))
			return i;
	return memchr(name, '|', length) ? FIELD_FORMS : FIELD_NAME;
}

bool field_find(const char *text, struct text_field *field)
{
	for (; (text = strchr(text, '{')); text++) {
		const char *name = text + 1;
		size_t length = strcspn(name, "{}\n");
		*field = (struct text_field){ kind_of(name, length), text, text };
		bool named = strspn(name, LETTERS) && strspn(name, LETTERS DIGITS "_-:") == length;
		if (name[length] == '}' && (named || field->kind == FIELD_FORMS)) {
			field->end = name + length + 1;
			return true;
		}
	}
	return false;
}

unsigned fields_in(const char *text)
{
	unsigned kinds = 0;
	for (struct text_field field; text && field_find(text, &field); text = field.end)
		kinds |= 1U << field.kind;
	return kinds;
}
