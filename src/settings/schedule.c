/*
 * Everything here is a function of the time alone, so a restart or a jump of the clock needs no
 * special care, and kiosks with the same settings show the same thing.
 *
 * Dates and hours follow the clock on the wall, with one change: when it is put back in autumn, it
 * is taken to stand still until it has caught up. A shop that closes in the repeated hour thus
 * closes once. A time that is skipped in spring takes effect at the skip.
 */
#include "settings/schedule.h"

#include <stddef.h>
#include <stdint.h>

enum {
	DAY_NUMBERS_PER_YEAR = 12 * 31,
	LONGEST_SETBACK = 3 * 3600,
	QUARTER_HOUR = 15 * 60, /* every zone's midnights and changes of offset fall on one */
};

struct day {
	struct date date;
	int weekday;
};

/* Seconds since 1970 began on the local clock. */
static int64_t local_seconds(time_t when)
{
	struct tm local = { 0 };
	localtime_r(&when, &local);
	return (int64_t)when + local.tm_gmtoff;
}

static int64_t wall_seconds(time_t when)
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

/* The remainder, never negative: the clock may be at 1970 in a zone west of Greenwich. */
static int modulo(int64_t number, int period)
{
	return (int)((number % period + period) % period);
}

static struct day day_at(int64_t wall)
{
	struct tm parts = { 0 };
	gmtime_r(&(time_t){ wall }, &parts);
	return (struct day){ { parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday },
			     parts.tm_wday };
}

/* Rises with the date, not evenly. */
static int day_number(struct date date)
{
	return date.year * DAY_NUMBERS_PER_YEAR + date.month * 31 + date.day;
}

/* Negative if the entry does not cover the date. Of those that do, the one that began last
 * ranks lowest, then the one that ends first, then one with a year. */
static int64_t entry_rank(const struct calendar_entry *entry, struct date date)
{
	int since = day_number(date) - day_number(entry->from);
	int length = day_number(entry->to) - day_number(entry->from);
	bool yearly = entry->from.year == 0;
	if (yearly) {
		since = modulo(since, DAY_NUMBERS_PER_YEAR);
		length = modulo(length, DAY_NUMBERS_PER_YEAR);
	}
	if (since < 0 || since > length)
		return -1;
	return ((int64_t)since << 32) + 2 * length + yearly;
}

static bool gives_hours(const struct calendar_entry *entry, struct day day)
{
	return entry->week[day.weekday].given;
}

static bool gives_scenes(const struct calendar_entry *entry, UNUSED struct day day)
{
	return entry->playlist.count > 0;
}

/* The best that ranks below `above`, which may be NULL. Of two equals, the later is better. */
static const struct calendar_entry *
entry_on(const struct timetable *timetable, struct calendar calendar, struct day day,
	 bool (*gives)(const struct calendar_entry *, struct day),
	 const struct calendar_entry *above)
{
	const struct calendar_entry *best = NULL;
	int64_t best_rank = INT64_MAX, least = above ? entry_rank(above, day.date) : 0;
	for (int i = 0; i < calendar.count; i++) {
		const struct calendar_entry *entry = &timetable->entries[calendar.first + i];
		int64_t rank = entry_rank(entry, day.date);
		if (rank >= least + (above && entry >= above) && rank <= best_rank &&
		    gives(entry, day)) {
			best = entry;
			best_rank = rank;
		}
	}
	return best;
}

static const struct hours *hours_on(const struct timetable *timetable, int64_t wall)
{
	static const struct hours all_day = { false, 1, { { 0, MINUTES_PER_DAY } } };
	struct day day = day_at(wall);
	const struct calendar_entry *entry =
		entry_on(timetable, timetable->exceptions, day, gives_hours, NULL);
	const struct hours *hours = &(entry ? entry->week : timetable->week)[day.weekday];
	return hours->given ? hours : &all_day;
}

bool timetable_is_open(const struct timetable *timetable, time_t when)
{
	int64_t wall = wall_seconds(when);
	int minute = modulo(wall, SECONDS_PER_DAY) / 60;
	return hours_include(hours_on(timetable, wall), minute) ||
	       hours_include(hours_on(timetable, wall - SECONDS_PER_DAY), minute + MINUTES_PER_DAY);
}

void timetable_coming_hours(const struct timetable *timetable, time_t when,
			    struct hours week[DAYS_PER_WEEK])
{
	for (int64_t i = 0, wall = wall_seconds(when); i < DAYS_PER_WEEK;
	     i++, wall += SECONDS_PER_DAY)
		week[day_at(wall).weekday] = *hours_on(timetable, wall);
}

bool timetable_needs_clock(const struct timetable *timetable)
{
	int open = 0, closed = 0;
	for (const struct hours *day = timetable->week; day < timetable->week + DAYS_PER_WEEK;
	     day++) {
		open += !day->given || (day->count == 1 &&
					day->spans[0].to - day->spans[0].from == MINUTES_PER_DAY);
		closed += day->given && day->count == 0;
	}
	return timetable->entry_count > 0 || imax(open, closed) < DAYS_PER_WEEK;
}

static const struct playlist *playlist_at(const struct timetable *timetable,
					  const struct schedule *schedule, time_t when)
{
	const struct calendar_entry *entry = entry_on(
		timetable, schedule->calendar, day_at(wall_seconds(when)), gives_scenes, NULL);
	return entry ? &entry->playlist : &schedule->playlist;
}

/* The scene whose turn comes so many after the one at `when`. */
static int playlist_scene(const struct playlist *playlist, time_t when, int later)
{
	int64_t local = local_seconds(when);
	int64_t turns =
		playlist->count > 1 ? (local - modulo(local, playlist->turn)) / playlist->turn : 0;
	return playlist->first + modulo(turns + later, playlist->count);
}

int schedule_scene(const struct timetable *timetable, const struct schedule *schedule, time_t when)
{
	return playlist_scene(playlist_at(timetable, schedule, when), when, 0);
}

int schedule_choices(const struct timetable *timetable, const struct schedule *schedule,
		     time_t when, int *scenes)
{
	struct day day = day_at(wall_seconds(when));
	const struct calendar_entry *entry = NULL;
	int count = 0;
	do {
		entry = entry_on(timetable, schedule->calendar, day, gives_scenes, entry);
		const struct playlist *playlist = entry ? &entry->playlist : &schedule->playlist;
		for (int i = 0; i < playlist->count; i++)
			scenes[count++] = playlist_scene(playlist, when, i);
	} while (entry);
	return count;
}

/* For how many seconds nothing can change. */
static int steady_seconds(const struct timetable *timetable, const struct playlist *playlist,
			  time_t when)
{
	int64_t wall = wall_seconds(when), local = local_seconds(when);
	int steady = QUARTER_HOUR - modulo(when, QUARTER_HOUR);
	if (playlist && playlist->count > 1)
		steady = imin(steady, playlist->turn - modulo(local, playlist->turn));
	for (int ago = 0; ago <= SECONDS_PER_DAY && wall == local; ago += SECONDS_PER_DAY) {
		int second = modulo(wall, SECONDS_PER_DAY) + ago;
		int edge = hours_next_edge(hours_on(timetable, wall - ago), second / 60);
		steady = imin(steady, imin(edge, 2 * MINUTES_PER_DAY) * 60 - second);
	}
	return steady;
}

time_t schedule_next_change(const struct timetable *timetable, const struct schedule *schedule,
			    time_t when, time_t limit)
{
	bool open = timetable_is_open(timetable, when);
	int scene = schedule_scene(timetable, schedule, when);
	while (when < limit) {
		when += steady_seconds(timetable,
				       open ? playlist_at(timetable, schedule, when) : NULL, when);
		if (timetable_is_open(timetable, when) != open ||
		    (open && schedule_scene(timetable, schedule, when) != scene))
			break;
	}
	return when < limit ? when : limit;
}
