/* A moment, as it is given on the command line. */
#pragma once

#include <time.h>

#include "base/problem.h"

/* A local day, a time of day, or a day and then a time. The day is a date, a weekday, "today" or
 * "tomorrow". A missing time is noon, a missing day that of `now`, and a missing year means the
 * day's next turn. The problem has no origin. */
bool moment_parse(const char *text, time_t now, time_t *moment, struct problem *problem);
