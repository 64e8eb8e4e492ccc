/*
 * Everything here is a function of the time alone, so a restart or a jump of the clock needs no
 * special care, and kiosks with the same settings show the same thing.
 */
#include "settings/schedule.h"

#include <stddef.h>

enum { SECONDS_PER_WEEK = DAYS_PER_WEEK * SECONDS_PER_DAY, MONDAY_TO_1970 = 3 * SECONDS_PER_DAY };

static bool gives_hours(const struct calendar_entry *entry, int weekday)
{
	return entry->week[weekday].given;
}

static bool gives_scenes(const struct calendar_entry *entry, UNUSED int weekday)
{
	return entry->playlist.count > 0;
}

/* The best that ranks below `above`, which may be NULL. Of two equals, the later is better. */
static const struct calendar_entry *entry_at(const struct timetable *timetable,
					     struct calendar calendar, int64_t wall,
					     bool (*gives)(const struct calendar_entry *, int),
					     const struct calendar_entry *above)
{
	const struct calendar_entry *best = NULL;
	struct rank rank, best_rank = { 0 }, least = { 0 };
	int weekday = date_weekday(wall_date(wall));
	if (above)
		period_rank(&above->period, wall, &least);
	for (int i = 0; i < calendar.count; i++) {
		const struct calendar_entry *entry = &timetable->entries[calendar.first + i];
		if (gives(entry, weekday) && period_rank(&entry->period, wall, &rank) &&
		    (!above || period_compare(&rank, &least) >= (entry >= above)) &&
		    (!best || period_compare(&rank, &best_rank) <= 0)) {
			best = entry;
			best_rank = rank;
		}
	}
	return best;
}

static const struct hours *hours_on(const struct timetable *timetable, int64_t wall)
{
	static const struct hours all_day = { false, 1, { { 0, MINUTES_PER_DAY } } };
	const struct calendar_entry *entry =
		entry_at(timetable, timetable->exceptions, wall, gives_hours, NULL);
	const struct hours *hours =
		&(entry ? entry->week : timetable->week)[date_weekday(wall_date(wall))];
	return hours->given ? hours : &all_day;
}

bool timetable_is_open(const struct timetable *timetable, time_t when)
{
	int64_t wall = wall_seconds(when);
	int minute = wall_minute(wall);
	return hours_span_at(hours_on(timetable, wall), minute) ||
	       hours_span_at(hours_on(timetable, wall - SECONDS_PER_DAY), minute + MINUTES_PER_DAY);
}

bool timetable_is_lit(const struct timetable *timetable, time_t when)
{
	return timetable->always_lit || timetable_is_open(timetable, when);
}

void timetable_coming_hours(const struct timetable *timetable, time_t when,
			    struct hours week[DAYS_PER_WEEK])
{
	for (int64_t i = 0, wall = wall_seconds(when); i < DAYS_PER_WEEK;
	     i++, wall += SECONDS_PER_DAY)
		week[date_weekday(wall_date(wall))] = *hours_on(timetable, wall);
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
	return timetable->entry_count > 0 || timetable->seasons.count > 0 ||
	       imax(open, closed) < DAYS_PER_WEEK;
}

static bool shows_closed(const struct timetable *timetable, const struct schedule *schedule,
			 time_t when)
{
	return schedule->closed.count > 0 && !timetable_is_open(timetable, when);
}

const struct playlist *schedule_playlist(const struct timetable *timetable,
					 const struct schedule *schedule, time_t when)
{
	if (shows_closed(timetable, schedule, when))
		return &schedule->closed;
	const struct calendar_entry *entry =
		entry_at(timetable, schedule->calendar, wall_seconds(when), gives_scenes, NULL);
	return entry ? &entry->playlist : &schedule->playlist;
}

static int turn_of(const struct timetable *timetable, const struct playlist *playlist, int scene)
{
	return timetable->turns[scene] ? timetable->turns[scene] : imax(playlist->turn, 1);
}

/* Where a playlist has got to. */
struct playlist_place {
	int64_t round;
	int scene, into, left; /* seconds of its turn */
};

static struct playlist_place place_at(const struct timetable *timetable,
				      const struct playlist *playlist, time_t when)
{
	int64_t round = turn_of(timetable, playlist, playlist->first);
	bool weekly = round % SECONDS_PER_WEEK == 0;
	for (int i = 1; i < playlist->count; i++) {
		round += turn_of(timetable, playlist, playlist->first + i);
		weekly &= round % SECONDS_PER_WEEK == 0;
	}
	int64_t time = local_seconds(when) + (weekly ? MONDAY_TO_1970 : 0);
	int64_t into = modulo(time, round);
	struct playlist_place place = { .round = (time - into) / round, .scene = playlist->first };
	while (into >= turn_of(timetable, playlist, place.scene))
		into -= turn_of(timetable, playlist, place.scene++);
	place.into = (int)into;
	place.left = turn_of(timetable, playlist, place.scene) - place.into;
	return place;
}

static int in_season(const struct timetable *timetable, int scene, time_t when)
{
	const struct seasons *seasons = &timetable->seasons;
	if (!seasons->named[scene])
		return scene;
	return seasons->first + season_on(wall_date(wall_seconds(when)), seasons->hemisphere);
}

int schedule_scene(const struct timetable *timetable, const struct schedule *schedule, time_t when)
{
	const struct playlist *playlist = schedule_playlist(timetable, schedule, when);
	return in_season(timetable, place_at(timetable, playlist, when).scene, when);
}

static int list_playlist(const struct timetable *timetable, const struct playlist *playlist,
			 time_t when, int *scenes)
{
	int due = place_at(timetable, playlist, when).scene - playlist->first;
	for (int i = 0; i < playlist->count; i++)
		scenes[i] =
			in_season(timetable, playlist->first + (due + i) % playlist->count, when);
	return playlist->count;
}

int schedule_choices(const struct timetable *timetable, const struct schedule *schedule,
		     time_t when, int *scenes)
{
	/* The usual scene may well say that the shop is open. */
	if (shows_closed(timetable, schedule, when))
		return list_playlist(timetable, &schedule->closed, when, scenes);
	const struct calendar_entry *entry = NULL;
	int count = 0;
	do {
		entry = entry_at(timetable, schedule->calendar, wall_seconds(when), gives_scenes,
				 entry);
		count += list_playlist(timetable, entry ? &entry->playlist : &schedule->playlist,
				       when, scenes + count);
	} while (entry);
	return count;
}

static bool holds(const struct playlist *playlist, int scene)
{
	return scene >= playlist->first && scene < playlist->first + playlist->count;
}

int64_t schedule_slide(const struct timetable *timetable, const struct schedule *schedule,
		       int scene, time_t when, int *left)
{
	const struct playlist *playlist =
		holds(&schedule->closed, scene) ? &schedule->closed : &schedule->playlist;
	for (int i = 0; i < schedule->calendar.count; i++)
		if (holds(&timetable->entries[schedule->calendar.first + i].playlist, scene))
			playlist = &timetable->entries[schedule->calendar.first + i].playlist;
	struct playlist_place place = place_at(timetable, playlist, when);
	int turn = imax(playlist->turn, 1), into = place.scene == scene ? place.into : 0;
	if (left)
		*left = imin(place.left, turn - into % turn);
	return place.round * divide_up(turn_of(timetable, playlist, scene), turn) + into / turn;
}

/* For how many seconds nothing can change. */
static int steady_seconds(const struct timetable *timetable, const struct schedule *schedule,
			  bool lit, time_t when)
{
	int64_t wall = wall_seconds(when);
	int steady =
		imin(wall_steady_seconds(when, hours_on(timetable, wall), 0),
		     wall_steady_seconds(when, hours_on(timetable, wall - SECONDS_PER_DAY), 1));
	if (!lit)
		return steady;
	const struct calendar_entry *entries = timetable->entries + schedule->calendar.first;
	for (int i = 0; i < schedule->calendar.count; i++)
		if (entries[i].period.time.given)
			steady = imin(steady, period_steady_seconds(&entries[i].period, when));
	const struct playlist *playlist = schedule_playlist(timetable, schedule, when);
	return playlist->count > 1 ? imin(steady, place_at(timetable, playlist, when).left)
				   : steady;
}

time_t schedule_next_change(const struct timetable *timetable, const struct schedule *schedule,
			    time_t when, time_t limit)
{
	bool lit = timetable_is_lit(timetable, when);
	int scene = schedule_scene(timetable, schedule, when);
	while (when < limit) {
		when += steady_seconds(timetable, schedule, lit, when);
		if (timetable_is_lit(timetable, when) != lit ||
		    (lit && schedule_scene(timetable, schedule, when) != scene))
			break;
	}
	return when < limit ? when : limit;
}

double schedule_fade(const struct timetable *timetable, const struct schedule *schedule,
		     time_t when, double fade)
{
	time_t left = schedule_next_change(timetable, schedule, when, when + (int)fade + 1) - when;
	return fade < (double)left ? fade : (double)left;
}
