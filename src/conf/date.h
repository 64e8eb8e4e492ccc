/* Days of the calendar, as users write them: "2027-12-25", "25 December", "Good Friday". */
#pragma once

#include <stdbool.h>
#include <time.h>

#include "base/problem.h"

enum { FIRST_YEAR = 1970, LAST_YEAR = 2999, DAYS_PER_WEEK = 7 };

enum date_rule { DATE_FIXED, DATE_WEEKDAY, DATE_EASTER, DATE_ORTHODOX_EASTER };

struct date {
	int year;       /* 0 for every year */
	int month, day; /* from 1 */
	/* Only a date without a year can move. DATE_WEEKDAY is the first such day that is not
	 * before `month` and `day`, which Easter does not have. Then `shift` days are added. */
	enum date_rule rule;
	int weekday, shift;
};

static inline struct date date_of(int year, int month, int day)
{
	return (struct date){ .year = year, .month = month, .day = day };
}

static inline bool date_moves(struct date date)
{
	return date.rule != DATE_FIXED || date.shift != 0;
}

/* Refuses a date whose day and month could be swapped. The problem has no origin. */
bool date_parse(const char *text, struct date *date, struct problem *problem);
/* These pass over a name or its abbreviation in plain text (conf/words.h). A weekday counts from
 * Sunday, and is -1 if there is none; a month is 0 if there is none. */
int weekday_take(const char **at);
int month_take(const char **at);

/* Where a yearly date falls in that year, which a shift may take it out of. 29 February stays. */
struct date date_in_year(struct date date, int year);
/* Of a date with a year, from Sunday. */
int date_weekday(struct date date);
/* Year 0, which stands for every year, has a 29 February. */
int days_in_month(int year, int month);
bool date_equals(struct date a, struct date b);
/* The local date. */
struct date date_at(time_t when);
/* The first moment of the next local day. */
time_t date_next_midnight(time_t when);
/* Calendar days, negative if `to` is past. A yearly `to` means its next turn, `from` included. */
int date_days_until(struct date from, struct date to);
