/*
 * The clock on the wall, which dates and hours follow, with one change: when it is put back in
 * autumn, it is taken to stand still until it has caught up. A shop that closes in the repeated
 * hour thus closes once. A time that is skipped in spring takes effect at the skip.
 */
#pragma once

#include <stdint.h>

#include "conf/hours.h"

enum { SECONDS_PER_DAY = 24 * 3600 };

/* Seconds since 1970 began: on the local clock, and on the one described above. */
int64_t local_seconds(time_t when);
int64_t wall_seconds(time_t when);
/* When the local clock first shows that time, or skips it. */
time_t wall_moment(int64_t wall);
struct date wall_date(int64_t wall);
/* For how many seconds from `when` neither the day ends, nor the clock changes, nor a span of
 * `hours` begins or ends. Those are the hours of the day that is `days_ago`. At least 1. */
int wall_steady_seconds(time_t when, const struct hours *hours, int days_ago);

/* The remainder, never negative: the clock may be at 1970 in a zone west of Greenwich. */
static inline int64_t modulo(int64_t number, int64_t period)
{
	return (number % period + period) % period;
}

static inline int wall_minute(int64_t wall)
{
	return (int)(modulo(wall, SECONDS_PER_DAY) / 60);
}
