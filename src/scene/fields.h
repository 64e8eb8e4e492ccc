/* What stands in braces in a text: {days}, {time:seconds}, {day|days}, or the name of a value. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The counts come first, from the longest to the shortest. */
enum field_kind {
	FIELD_DAYS,
	FIELD_HOURS,
	FIELD_MINUTES,
	FIELD_SECONDS,
	FIELD_TIME,
	FIELD_TIME_SECONDS,
	FIELD_DATE,
	FIELD_DATE_FULL,
	FIELD_DATE_SHORT,
	FIELD_DATE_WEEKDAY,
	FIELD_FORMS, /* of a word that agrees with a count */
	FIELD_NAME,  /* any other */
};

enum {
	FIELDS_COUNTS = (1 << FIELD_TIME) - 1,
	FIELDS_FINE_COUNTS = FIELDS_COUNTS & ~(1 << FIELD_DAYS),
	FIELDS_CLOCKS = (1 << FIELD_FORMS) - (1 << FIELD_TIME),
	FIELDS_TICKING = FIELDS_FINE_COUNTS | 1 << FIELD_TIME | 1 << FIELD_TIME_SECONDS,
};

struct text_field {
	enum field_kind kind;
	const char *start, *end; /* with its braces */
};

/* Those before FIELD_FORMS, and then NULL. */
extern const char *const field_names[];

/* Finds the first. Braces round anything but one name or a list of forms are plain text. */
bool field_find(const char *text, struct text_field *field);
/* A bit for each kind that it holds. `text` may be NULL. */
unsigned fields_in(const char *text);
