#include "conf/wall.h"

enum {
	LONGEST_SETBACK = 3 * 3600,
	QUARTER_HOUR = 15 * 60, /* every zone's midnights and changes of offset fall on one */
};

int64_t local_seconds(time_t when)
{
	struct tm local = { 0 };
	localtime_r(&when, &local);
	return (int64_t)when + local.tm_gmtoff;
}

int64_t wall_seconds(time_t when)
{
	int64_t wall = local_seconds(when);
	if (wall - local_seconds(when - LONGEST_SETBACK) >= LONGEST_SETBACK)
		return wall;
	for (time_t past = when - when % QUARTER_HOUR - 1; past > when - LONGEST_SETBACK;
	     past -= QUARTER_HOUR) {
		int64_t reached = local_seconds(past);
		wall = reached > wall ? reached : wall;
	}
	return wall;
}

time_t wall_moment(int64_t wall)
{
	time_t before = wall - SECONDS_PER_DAY, after = wall + SECONDS_PER_DAY;
	time_t when = wall - (local_seconds(before) - before);
	if (local_seconds(when) == wall)
		return when;
	when = wall - (local_seconds(after) - after);
	while (local_seconds(when) < wall)
		when += 60;
	return when;
}

struct date wall_date(int64_t wall)
{
	struct tm parts = { 0 };
	gmtime_r(&(time_t){ wall }, &parts);
	return date_of(parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday);
}

int wall_steady_seconds(time_t when, const struct hours *hours, int days_ago)
{
	int steady = QUARTER_HOUR - (int)modulo(when, QUARTER_HOUR);
	int64_t wall = wall_seconds(when);
	if (wall != local_seconds(when))
		return steady;
	int second = (int)modulo(wall, SECONDS_PER_DAY) + days_ago * SECONDS_PER_DAY;
	int edge = imin(hours_next_edge(hours, second / 60), 2 * MINUTES_PER_DAY);
	return imin(steady, edge * 60 - second);
}
