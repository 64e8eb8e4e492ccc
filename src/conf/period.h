/* When something is shown: the keys `on`, `from`, `to`, `days` and `time`, in any kind of file. */
#pragma once

#include "conf/wall.h"

struct key_group;
struct key_type;

/* Zeroed, it is always. A span of `time` that runs past midnight belongs to its first day. */
struct period {
	bool dated;
	struct date from, to; /* both included; both or neither have a year */
	unsigned days;        /* a bit for each weekday, from Sunday; 0 for all */
	struct hours time;
};

/* Where periods overlap, the lower rank is the narrower: see period_compare(). */
struct rank {
	int parts[5];
};

extern const struct key_type key_days, key_time;
/* To be called once the keys have been read. Problems are put at `whole` if no key has them. */
bool period_finish(struct period *period, const struct key_group *group, struct origin whole,
		   struct problem *problem);

/* Whether it covers that moment of the wall clock. If so, it sets `rank`. */
bool period_rank(const struct period *period, int64_t wall, struct rank *rank);
/* Negative if `a` counts before `b`. A time of day comes first, then a single date, then the
 * fewest weekdays, then dates. Of times and of dates, what began last, and then what ends first. */
int period_compare(const struct rank *a, const struct rank *b);
bool period_covers(const struct period *period, time_t when);
/* For how many seconds period_rank() stays in the same order. At least 1. */
int period_steady_seconds(const struct period *period, time_t when);
/* When it next begins or ends; `limit` if that is sooner. */
time_t period_next_change(const struct period *period, time_t when, time_t limit);
/* Whether it will never cover the day of `when` or a later one. */
bool period_is_over(const struct period *period, time_t when);
bool period_equals(const struct period *a, const struct period *b);

static inline bool period_is_always(const struct period *period)
{
	return !period->dated && !period->days && !period->time.given;
}

/* The rows for a table of keys, where `struct tag` has a `period`. */
/* clang-format off */
#define PERIOD_KEYS(places, tag) \
{ "on", places, "Its one day, in place of from and to.", KEY_DATE(tag, period.from) }, \
{ "from", places, "Its first day. Without a year, a date means every year.", \
  KEY_DATE(tag, period.from) }, \
{ "to", places, "Its last day.", KEY_DATE(tag, period.to) }, \
{ "days", places, "Its days of the week, if not all.", \
  KEY_AT(key_days, unsigned, tag, period.days) }, \
{ "time", places, "Its times of day, such as \"7:00-11:00\", if not all day.", \
  KEY_AT(key_time, struct hours, tag, period.time) }
/* clang-format on */
