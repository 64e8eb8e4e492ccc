/* The time or the date, as a language writes it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <uchar.h>

struct local_time;

struct byte_range {
	size_t start, end;
};

/* `skeleton` lists the fields in ICU's letters, such as u"jmm". */
struct local_time *local_time_create(const char *language, const char16_t *skeleton);
void local_time_destroy(struct local_time *format);
bool local_time_has_24_hours(const struct local_time *format);
/* `wall` is as from local_seconds(). Returns where in `text` the seconds stand; an empty range if
 * nowhere. */
struct byte_range local_time_append(const struct local_time *format, GString *text, int64_t wall);
