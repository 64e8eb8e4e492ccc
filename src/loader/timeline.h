/* All that a text says over some time, in the form that stage/words.h describes. */
#pragma once

#include "media/wording.h"
#include "stage/words.h"

struct timeline_row {
	enum phase phase;
	char *text;  /* with a zero for each digit that changes */
	char *slots; /* for each of its digits, '0' plus the `digit` of its glyph */
};

struct timeline {
	GArray *spells, *beats, *rows;
	GHashTable *row_numbers, *minute_numbers;
};

/* Times count from `origin`. False if there would be more than MAX_LIVE_ROWS; it is to be finished
 * even then. */
bool timeline_init(struct timeline *timeline, struct wording *wording, time_t origin, time_t from,
		   time_t to);
void timeline_finish(struct timeline *timeline);
