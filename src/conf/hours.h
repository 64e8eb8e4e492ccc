/* Times of day as they stand on a shop's door: "9:00-12:30, 14:00-18:00", "8pm to 2am". */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

#include "base/problem.h"

enum { MAX_SPANS = 6, DAYS_PER_WEEK = 7, MINUTES_PER_DAY = 24 * 60 };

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
bool hours_include(const struct hours *hours, int minute);
/* The first minute after `minute` at which a span begins or ends; INT_MAX if there is none. */
int hours_next_edge(const struct hours *hours, int minute);

/* A local date, a time of day, or a date and then a time. A missing time is noon, a missing date
 * that of `now`, and a missing year means the date's next turn. */
bool moment_parse(const char *text, time_t now, time_t *moment, struct problem *problem);
