#include "conf/hours.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "conf/date.h"

enum { DAWN = 7 * 60, NOON = 12 * 60 };

struct reading {
	int minute;
	bool has_half, has_minutes; /* "am" or "pm"; ":30" */
	bool either_half;           /* nothing in it says that it is not in the afternoon */
};

/* Passes over `word`, in any case, and the spaces round it. */
static bool take(const char **at, const char *word)
{
	const char *start = *at + strspn(*at, " \t");
	if (strncasecmp(start, word, strlen(word)) != 0)
		return false;
	start += strlen(word);
	*at = start + strspn(start, " \t");
	return true;
}

/* Returns how many digits it took, at most two. */
static int take_digits(const char **at, int *number)
{
	int count = 0;
	for (*number = 0; count < 2 && isdigit((unsigned char)**at); count++)
		*number = *number * 10 + *(*at)++ - '0';
	return count;
}

static bool take_time(const char **at, struct reading *reading)
{
	int hour, minute = 0;
	take(at, "");
	if (take(at, "noon")) {
		*reading = (struct reading){ .minute = NOON, .has_half = true };
		return true;
	}
	if (take(at, "midnight")) {
		*reading = (struct reading){ .minute = 0, .has_half = true };
		return true;
	}
	bool leading_zero = **at == '0';
	if (take_digits(at, &hour) == 0)
		return false;
	bool has_minutes = take(at, ":") || take(at, ".");
	if (has_minutes && take_digits(at, &minute) != 2)
		return false;
	bool pm = take(at, "pm") || take(at, "p.m.");
	bool has_half = pm || take(at, "am") || take(at, "a.m.");
	if (minute > 59 || (has_half && (hour < 1 || hour > 12)))
		return false;
	if (has_half)
		hour = hour % 12 + (pm ? 12 : 0);
	*reading = (struct reading){ hour * 60 + minute, has_half, has_minutes,
				     !has_half && !leading_zero && hour <= 12 };
	take(at, "");
	return reading->minute <= MINUTES_PER_DAY;
}

static bool take_dash(const char **at)
{
	return take(at, "-") || take(at, "\u2013") || take(at, "\u2014") || take(at, "to");
}

static int end_of_span(struct reading from, struct reading to)
{
	return to.minute > from.minute ? to.minute : to.minute + MINUTES_PER_DAY;
}

/* "9:00-5:30", "2:00-5:00", "8-10" and "2-5pm" are all valid on a 24-hour clock, and hardly ever
 * meant so. */
static bool is_ambiguous(struct reading from, struct reading to)
{
	bool odd_end = to.minute <= from.minute || (from.either_half && to.minute < DAWN) ||
		       (!to.has_minutes && to.minute < NOON);
	if (to.either_half && odd_end && to.minute + NOON > from.minute)
		return true;
	return from.either_half && to.has_half && from.minute + NOON < end_of_span(from, to);
}

static bool refuse_form(const char *text, struct problem *problem)
{
	return problem_set(problem,
			   "cannot read the hours \"%s\"; write them like \"9:00-17:30\", "
			   "\"9am-1pm, 2pm-6pm\", \"open\" or \"closed\"",
			   text);
}

static bool take_span(const char *text, const char **at, struct hours *hours,
		      struct problem *problem)
{
	struct reading from, to;
	if (!take_time(at, &from) || !take_dash(at) || !take_time(at, &to) ||
	    from.minute == MINUTES_PER_DAY)
		return refuse_form(text, problem);
	if (is_ambiguous(from, to))
		return problem_set(problem,
				   "the hours \"%s\" could be morning or afternoon; add am and pm, "
				   "or use the 24-hour clock like \"09:00-17:00\"",
				   text);
	if (hours->count == MAX_SPANS)
		return problem_set(problem, "a day can have at most %d spans of hours", MAX_SPANS);
	if (hours->count > 0 && from.minute < hours->spans[hours->count - 1].to)
		return problem_set(problem,
				   "the hours \"%s\" overlap or are out of order; list them from "
				   "morning to night, with am and pm or on the 24-hour clock",
				   text);
	hours->spans[hours->count++] = (struct opening){ from.minute, end_of_span(from, to) };
	return true;
}

bool hours_parse(const char *text, struct hours *hours, struct problem *problem)
{
	const char *at = text;
	*hours = (struct hours){ .given = true };
	if (take(&at, "open")) {
		hours->spans[hours->count++] = (struct opening){ 0, MINUTES_PER_DAY };
	} else if (!take(&at, "closed")) {
		do {
			if (!take_span(text, &at, hours, problem))
				return false;
		} while (take(&at, ",") || take(&at, "and"));
	}
	return !*at || refuse_form(text, problem);
}

bool hours_include(const struct hours *hours, int minute)
{
	for (int i = 0; i < hours->count; i++)
		if (minute >= hours->spans[i].from && minute < hours->spans[i].to)
			return true;
	return false;
}

int hours_next_edge(const struct hours *hours, int minute)
{
	for (int i = 0; i < hours->count; i++) {
		if (hours->spans[i].from > minute)
			return hours->spans[i].from;
		if (hours->spans[i].to > minute)
			return hours->spans[i].to;
	}
	return INT_MAX;
}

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
		if (!begins_word || !take_time(&at, &reading) ||
		    (take(&at, ":") && take_digits(&at, &seconds) != 2))
			continue;
		if (!*at && seconds < 60 && (reading.has_half || strchr(text + start, ':'))) {
			*second = reading.minute * 60 + seconds;
			break;
		}
	}
	return start;
}

bool moment_parse(const char *text, time_t now, time_t *moment, struct problem *problem)
{
	int second = NOON * 60;
	size_t length = find_time(text, &second);
	struct date today = date_at(now), date = today;
	if (length > 0 && text[length] && text[length - 1] == 'T')
		length--;
	char day[128];
	if (length >= sizeof(day))
		return problem_set(problem, "that is too long for a date");
	snprintf(day, sizeof(day), "%.*s", (int)length, text);
	if (length > 0 && !date_parse(day, &date, problem))
		return false;

	struct tm local = {
		.tm_year = today.year - 1900,
		.tm_mon = today.month - 1,
		.tm_mday = today.day + date_days_until(today, date),
		.tm_hour = second / 3600,
		.tm_min = second / 60 % 60,
		.tm_sec = second % 60,
		.tm_isdst = -1,
	};
	*moment = mktime(&local);
	return *moment != -1 || problem_set(problem, "\"%s\" is beyond this machine's clock", text);
}
