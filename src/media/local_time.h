/* The time or the date, as a language writes it. */
#pragma once

#include <glib.h>
#include <time.h>

#include "scene/fields.h"

struct local_time;

struct byte_range {
	size_t start, end;
};

/* `kind` is one of FIELDS_CLOCKS. */
struct local_time *local_time_create(const char *language, enum field_kind kind);
void local_time_destroy(struct local_time *format);
/* Returns where in `text` the seconds stand; an empty range if nowhere. */
struct byte_range local_time_append(const struct local_time *format, GString *text, time_t when);
