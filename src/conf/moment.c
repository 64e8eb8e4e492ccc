#include "conf/moment.h"

#include <stdlib.h>
#include <string.h>

#include "conf/hours.h"
#include "conf/words.h"

/* Where the time of day at the end of `text` begins, or that end. A bare number is a day or a
 * year, and not a time. */
static size_t find_time(const char *text, int *second)
{
	size_t start = 0;
	for (; text[start]; start++) {
		const char *at = text + start;
		struct reading reading;
		int seconds = 0;
		bool begins_word = start == 0 || text[start - 1] == ' ' || text[start - 1] == 'T';
		if (!begins_word || !time_take(&at, &reading))
			continue;
		if (*at == ':' && strspn(at + 1, DIGITS) == 2) {
			seconds = (int)strtol(at + 1, NULL, 10);
			at += 3;
		}
		if (!*at && seconds < 60 && (reading.has_half || strchr(text + start, ':'))) {
			*second = reading.minute * 60 + seconds;
			break;
		}
	}
	return start;
}

static bool parse_day(const char *text, struct date today, int *days, struct problem *problem)
{
	const char *at = text;
	struct date date;
	int weekday = weekday_take(&at);
	if (weekday >= 0)
		*days = (weekday - date_weekday(today) + DAYS_PER_WEEK) % DAYS_PER_WEEK;
	else
		*days = !word_take(&at, "today") && word_take(&at, "tomorrow");
	if (!*at)
		return true;
	if (!date_parse(text, &date, problem))
		return false;
	*days = date_days_until(today, date);
	return true;
}

/* Leaves the day, which may be empty. `second` stays as it is if there is no time. */
static bool split(const char *text, char day[MAX_PLAIN_BYTES], int *second, struct problem *problem)
{
	if (!text_plain(day, text))
		return problem_set(problem, "that is too long for a date");
	char *on = strcasestr(day, " on ");
	if (on) {
		*on = '\0';
		if (find_time(day, second) == 0) {
			memmove(day, on + 4, strlen(on + 4) + 1);
			return true;
		}
		*on = ' ';
	}
	size_t length = find_time(day, second);
	if (length > 0 && day[length] && day[length - 1] == 'T')
		length--;
	else if (length >= 4 && word_is(day + length - 4, 4, " at "))
		length -= 4;
	day[length] = '\0';
	return true;
}

bool deadline_parse(const char *text, struct deadline *deadline, struct problem *problem)
{
	char day[MAX_PLAIN_BYTES];
	int second = -1;
	if (!split(text, day, &second, problem))
		return false;
	if (second % 60 > 0)
		return problem_set(problem,
				   "a countdown ends on a whole minute; leave out the seconds");
	*deadline = (struct deadline){ .timed = second >= 0, .minute = imax(second, 0) / 60 };
	deadline->daily = deadline->timed && !*day;
	if (second == 0 && (deadline->daily || strcasestr(text, "midnight")))
		deadline->minute = MINUTES_PER_DAY;
	return deadline->daily ||
	       date_parse(deadline->timed ? day : text, &deadline->date, problem) ||
	       problem_append(problem, ". A time is written like \"18:00\" or \"24 December 6pm\"");
}

bool moment_parse(const char *text, time_t now, time_t *moment, struct problem *problem)
{
	char day[MAX_PLAIN_BYTES];
	int second = 12 * 3600, days;
	if (!split(text, day, &second, problem))
		return false;
	struct date today = date_at(now);
	if (!parse_day(day, today, &days, problem))
		return false;

	struct tm local = {
		.tm_year = today.year - 1900,
		.tm_mon = today.month - 1,
		.tm_mday = today.day + days,
		.tm_hour = second / 3600,
		.tm_min = second / 60 % 60,
		.tm_sec = second % 60,
		.tm_isdst = -1,
	};
	*moment = mktime(&local);
	return *moment != -1 || problem_set(problem, "\"%s\" is beyond this machine's clock", text);
}
