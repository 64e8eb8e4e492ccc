/* Times of day as they stand on a shop's door: "9:00-12:30, 14:00-18:00", "8pm to 2am". */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "conf/date.h"

enum { MAX_SPANS = 6, MINUTES_PER_DAY = 24 * 60 };

/* Minutes after the day's first midnight. `to` may lie in the next day, and is not included. */
struct opening {
	int16_t from, to;
};

/* When the screens are on, on one day. */
struct hours {
	bool given;
	int count;
	struct opening spans[MAX_SPANS]; /* in order */
};

/* Also takes "open" and "closed". Refuses hours that could be morning or afternoon, such as
 * "9-5". The problem has no origin. */
bool hours_parse(const char *text, struct hours *hours, struct problem *problem);
/* The span that includes that minute, or NULL. */
const struct opening *hours_span_at(const struct hours *hours, int minute);
bool hours_equal(const struct hours *a, const struct hours *b);
/* The first minute after `minute` at which a span begins or ends; INT_MAX if there is none. */
int hours_next_edge(const struct hours *hours, int minute);

/* A time as it is written. */
struct reading {
	int minute;
	bool has_half, has_minutes; /* "am" or "pm"; ":30" */
	bool either_half;           /* nothing in it says that it is not in the afternoon */
};

/* Passes over one in plain text (conf/words.h). After a failure, `*at` is of no use. */
bool time_take(const char **at, struct reading *reading);
