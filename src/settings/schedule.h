/* What is shown when: opening hours, scenes by date, and playlists. All times are local. */
#pragma once

#include <stdbool.h>
#include <time.h>

#include "conf/period.h"
#include "settings/seasons.h"

enum { MAX_CALENDAR_ENTRIES = 400, MAX_SCENE_NAMES = 1000 + MAX_SEASONS };

/* Scenes that take turns, by their numbers. A single scene is a playlist of one. */
struct playlist {
	int first, count;
	int turn; /* seconds, for each picture of a folder and each scene without its own */
};

/* An entry of a calendar. What it does not give is as at any other time. */
struct calendar_entry {
	struct period period;
	struct playlist playlist;
	struct hours week[DAYS_PER_WEEK]; /* from Sunday, as tm_wday counts */
	int file, line;                   /* as in a scene_name */
};

/* A run of a timetable's entries. */
struct calendar {
	int first, count;
};

/* What one screen shows. */
struct schedule {
	struct playlist playlist;
	struct calendar calendar;
	struct playlist closed; /* outside the hours; it may be empty */
};

struct seasons {
	bool named[MAX_SCENE_NAMES]; /* the numbers that stand for them, and are never due */
	int first, count;            /* their own scenes, in order; none unless they are named */
	enum hemisphere hemisphere;
};

/* The opening hours, and the entries of every calendar. */
struct timetable {
	struct hours week[DAYS_PER_WEEK]; /* a day that is not given is open */
	struct calendar exceptions;       /* to those hours */
	bool always_lit;                  /* every schedule has something for `closed` */
	int turns[MAX_SCENE_NAMES];       /* seconds; 0 for that of the scene's playlist */
	struct seasons seasons;
	int entry_count;
	struct calendar_entry entries[MAX_CALENDAR_ENTRIES];
};

bool timetable_is_open(const struct timetable *timetable, time_t when);
/* Whether the screens are on. */
bool timetable_is_lit(const struct timetable *timetable, time_t when);
/* The hours of the seven days from that of `when`, by their weekdays. */
void timetable_coming_hours(const struct timetable *timetable, time_t when,
			    struct hours week[DAYS_PER_WEEK]);
/* False if it is always open or always closed, and has no calendar or seasons. */
bool timetable_needs_clock(const struct timetable *timetable);
/* The scenes that take turns then. */
const struct playlist *schedule_playlist(const struct timetable *timetable,
					 const struct schedule *schedule, time_t when);
/* The number of the scene that is due, whether the screens are on or not. */
int schedule_scene(const struct timetable *timetable, const struct schedule *schedule, time_t when);
/* All the scenes that would not be wrong then, best first: the one that is due, the rest of its
 * playlist, and so on through each other entry that covers the time, down to the usual playlist.
 * Returns how many. `scenes` needs room for all that the settings name. */
int schedule_choices(const struct timetable *timetable, const struct schedule *schedule,
		     time_t when, int *scenes);
/* Counts the turns of pictures in a scene that is a folder. `scene` is one of those choices. Unless
 * `left` is NULL, it is set to the seconds until the count rises. */
int64_t schedule_slide(const struct timetable *timetable, const struct schedule *schedule,
		       int scene, time_t when, int *left);
/* The seconds of a fade that begins then: `fade`, unless the next scene is due sooner. */
double schedule_fade(const struct timetable *timetable, const struct schedule *schedule,
		     time_t when, double fade);
/* The first time after `when` at which the screens go on or off or, while they are on, another
 * scene of the schedule is due. `limit` if that is sooner. */
time_t schedule_next_change(const struct timetable *timetable, const struct schedule *schedule,
			    time_t when, time_t limit);
