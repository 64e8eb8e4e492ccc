/* A week's hours in words, as they stand on a shop's door. */
#pragma once

#include "conf/hours.h"

struct door_hours {
	int count;
	struct {
		char days[128], times[512];
	} rows[DAYS_PER_WEEK];
};

/* `week` begins on Sunday. Days in a row with the same hours are joined. If `closed` is NULL,
 * the language's own word stands for a day without any. */
void door_hours_write(struct door_hours *door, const struct hours week[DAYS_PER_WEEK],
		      const char *language, const char *closed);
