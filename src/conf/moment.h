/* A moment, as it is given on the command line or to a countdown. */
#pragma once

#include <time.h>

#include "conf/date.h"

/* What a countdown counts to. */
struct deadline {
	struct date date; /* unless it is `daily` */
	int minute;       /* of that day, up to its end */
	bool timed, daily;
};

/* A date, a time of day, or both. "Midnight" ends its day. The problem has no origin. */
bool deadline_parse(const char *text, struct deadline *deadline, struct problem *problem);

/* A local day, a time of day, or a day and then a time. The day is a date, a weekday, "today" or
 * "tomorrow". A missing time is noon, a missing day that of `now`, and a missing year means the
 * day's next turn. The problem has no origin. */
bool moment_parse(const char *text, time_t now, time_t *moment, struct problem *problem);
