/* Words that agree with a number, by the system's rules for a language. */
#pragma once

#include <glib.h>

#include "scene/fields.h"

enum { MAX_PLURAL_FORMS = 6 };

struct plural;

struct plural *plural_create(const char *language);
void plural_destroy(struct plural *plural);

/* The forms that everyday whole numbers take. They are numbered in CLDR's order: zero, one, two,
 * few, many, other. */
int plural_count(const struct plural *plural);
int plural_form(const struct plural *plural, int64_t number);
/* The least number that takes a form; above 0, unless only 0 does. */
int plural_example(const struct plural *plural, int form);

/* Every form of `word` in its own capitals, for g_strfreev(), if it is a plural of the name of
 * `unit`, which is a count; else NULL. */
char **plural_of_unit(struct plural *plural, enum field_kind unit, const char *word);
