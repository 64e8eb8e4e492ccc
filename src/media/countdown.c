#include "media/countdown.h"

#include <stdlib.h>

/* How long a yearly countdown says `after` before it begins again. */
enum { DAYS_AFTER = 30 };

const char *countdown_text(const struct object *object, enum phase phase)
{
	const struct countdown *countdown = &object->text.countdown;
	const char *texts[PHASES] = { object->text.words, countdown->one, countdown->today,
				      countdown->after, "" };
	return texts[phase];
}

/* Negative for the days since it ended. */
static int days_left(const struct countdown *countdown, struct date today)
{
	if (!countdown->to.date.year && countdown->after) {
		for (int year = today.year - 1; year <= today.year; year++) {
			int days = date_days_until(today, date_in_year(countdown->to.date, year));
			if (days < 0 && days >= -DAYS_AFTER)
				return days;
		}
	}
	return date_days_until(today, countdown->to.date);
}

static enum phase phase_of(const struct countdown *countdown, int days, bool over)
{
	if (!over)
		return days == 1 && countdown->one ? PHASE_ONE : PHASE_COUNTING;
	if (days == 0 && countdown->today)
		return PHASE_TODAY;
	if (days == 0 && !countdown->exact)
		return PHASE_COUNTING;
	return countdown->after ? PHASE_AFTER : PHASE_SILENT;
}

struct count countdown_at(const struct object *object, time_t when)
{
	const struct countdown *countdown = &object->text.countdown;
	if (!countdown->set)
		return (struct count){ .phase = PHASE_COUNTING };
	int64_t midnight = local_seconds(when);
	midnight -= modulo(midnight, SECONDS_PER_DAY);
	int days = 0, minute = countdown->to.minute;
	if (!countdown->to.daily) {
		/* The end of a day is the beginning of the next. */
		int64_t late = minute / MINUTES_PER_DAY;
		days = days_left(countdown, wall_date(midnight - late * SECONDS_PER_DAY));
		minute %= MINUTES_PER_DAY;
	}
	int64_t wall = midnight + ((int64_t)days * MINUTES_PER_DAY + minute) * 60;
	int64_t left = wall_moment(wall) - when;
	if (countdown->to.daily && left <= 0 && !countdown->today && !countdown->after) {
		left = wall_moment(wall + SECONDS_PER_DAY) - when;
		days = 1;
	}
	return (struct count){ phase_of(countdown, days, left <= 0), abs(days), llabs(left),
			       left <= 0 };
}
