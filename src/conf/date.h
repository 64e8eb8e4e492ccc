/* Days of the calendar, as users write them: "2027-12-25", "25 December", "Dec 25 2027". */
#pragma once

#include <stdbool.h>
#include <time.h>

#include "base/problem.h"

struct date {
	int year;       /* 0 for every year */
	int month, day; /* from 1 */
};

/* Refuses a date whose day and month could be swapped. The problem has no origin. */
bool date_parse(const char *text, struct date *date, struct problem *problem);
/* The local date. */
struct date date_at(time_t when);
/* The first moment of the next local day. */
time_t date_next_midnight(time_t when);
/* Calendar days, negative if `to` is past. A yearly `to` means its next turn, `from` included. */
int date_days_until(struct date from, struct date to);
