/* Dates that move, as users write them. */
#pragma once

#include "conf/date.h"

/* These take plain text (conf/words.h), and leave `*at` as it was if they fail. */

/* A feast, "4th Thursday of November" or "2nd Sunday of Advent". */
bool date_take_named(const char **at, struct date *date);

/* "3 days before", "Sunday after". */
struct date_step {
	int days;    /* negative for before */
	int weekday; /* or -1; if given, `days` tells only the direction */
};

bool date_take_step(const char **at, struct date_step *step);
/* For a date without a year. */
struct date date_apply_step(struct date date, struct date_step step);
