#include "conf/period.h"

#include <limits.h>

enum { NUMBERS_PER_YEAR = 12 * 31, CYCLE_YEARS = 57 /* in which Easter comes early and late */ };

/* Rises with the date, not evenly, and has room for a 29 February in every year. */
static int number_in(struct date date, int year)
{
	date = date_in_year(date, year);
	return date.year * NUMBERS_PER_YEAR + date.month * 31 + date.day;
}

static int length_in(const struct period *period, int year)
{
	int start = number_in(period->from, year), end = number_in(period->to, year - 1);
	while (end < start)
		end = number_in(period->to, year++);
	return end - start;
}

/* From 1 April to Easter is no time at all when Easter is in March, and not nearly a year. */
static bool is_inside_out(const struct period *period, int length)
{
	if (!date_moves(period->from) && !date_moves(period->to))
		return false;
	for (int year = 0; length > NUMBERS_PER_YEAR * 3 / 4 && year < CYCLE_YEARS; year++)
		if (length_in(period, 2000 + year) < NUMBERS_PER_YEAR / 4)
			return true;
	return false;
}

static bool rank_dates(const struct period *period, struct date date, int parts[3])
{
	int today = number_in(date, 0), year = date.year + 1;
	bool yearly = !period->from.year;
	while (yearly && number_in(period->from, year) > today)
		year--;
	int since = today - number_in(period->from, year), length = length_in(period, year);
	parts[0] = length == 0 ? 0 : parts[0];
	parts[1] = since;
	parts[2] = 2 * length + yearly;
	return since >= 0 && since <= length && !is_inside_out(period, length);
}

static bool rank_day(const struct period *period, struct date date, int parts[3])
{
	parts[0] = period->days ? __builtin_popcount(period->days) : INT_MAX;
	parts[1] = parts[2] = INT_MAX;
	return (!period->days || period->days & 1U << date_weekday(date)) &&
	       (!period->dated || rank_dates(period, date, parts));
}

bool period_rank(const struct period *period, int64_t wall, struct rank *rank)
{
	*rank = (struct rank){ { INT_MAX } };
	if (!period->time.given)
		return rank_day(period, wall_date(wall), rank->parts + 2);
	for (int ago = 0; ago <= 1; ago++, wall -= SECONDS_PER_DAY) {
		int minute = wall_minute(wall) + ago * MINUTES_PER_DAY;
		const struct opening *span = hours_span_at(&period->time, minute);
		if (span && rank_day(period, wall_date(wall), rank->parts + 2)) {
			rank->parts[0] = minute - span->from;
			rank->parts[1] = span->to - minute;
			return true;
		}
	}
	return false;
}

int period_compare(const struct rank *a, const struct rank *b)
{
	for (size_t i = 0; i < LENGTH(a->parts); i++)
		if (a->parts[i] != b->parts[i])
			return a->parts[i] < b->parts[i] ? -1 : 1;
	return 0;
}

bool period_covers(const struct period *period, time_t when)
{
	return period_is_always(period) ||
	       period_rank(period, wall_seconds(when), &(struct rank){ 0 });
}

int period_steady_seconds(const struct period *period, time_t when)
{
	return imin(wall_steady_seconds(when, &period->time, 0),
		    wall_steady_seconds(when, &period->time, 1));
}

time_t period_next_change(const struct period *period, time_t when, time_t limit)
{
	bool covered = period_covers(period, when);
	if (period_is_always(period))
		return limit;
	while (when < limit && period_covers(period, when) == covered)
		when += period_steady_seconds(period, when);
	return when < limit ? when : limit;
}

bool period_is_over(const struct period *period, time_t when)
{
	return period->to.year && date_days_until(date_at(when), period->to) < 0 &&
	       !period_covers(period, when);
}

bool period_equals(const struct period *a, const struct period *b)
{
	return date_equals(a->from, b->from) && date_equals(a->to, b->to) && a->days == b->days &&
	       hours_equal(&a->time, &b->time);
}
