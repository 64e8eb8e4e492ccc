/* What a scene takes from the settings. It holds no pointers. Zeroed, it says nothing. */
#pragma once

#include <limits.h>

#include "conf/hours.h"

enum { MAX_VALUE_BYTES = 4096 };

/* Texts by name, in UTF-8. Each name and text ends with a NUL, and an empty name ends them all. */
struct values {
	char bytes[MAX_VALUE_BYTES];
};

struct logo {
	char path[PATH_MAX]; /* empty if there is none */
	char file[PATH_MAX]; /* where the settings name it */
	int line;
};

struct shop {
	/* The usual hours, from Sunday. No day is `given` if the settings have none. */
	struct hours week[DAYS_PER_WEEK];
	/* Likewise for the seven days from today, with what the calendar says of them. */
	struct hours coming[DAYS_PER_WEEK];
	struct values values;
	struct logo logo;
	bool takes_turns; /* with other scenes */
	float dimness;    /* the share of all light that is taken away */
	int64_t slide;    /* which picture of a folder is due, counting round and round */
};

/* For two that come from the same settings on the same day. */
bool shop_equals(const struct shop *a, const struct shop *b);

/* Whether it has a value of that name that is not empty, or for "logo", a logo. */
bool shop_has(const struct shop *shop, const char *name);

/* The text for the first `length` bytes of `name`, in any case; or NULL. */
const char *values_find(const struct values *values, const char *name, size_t length);
/* The name after `name`; the first for NULL, and NULL after the last. */
const char *values_next(const struct values *values, const char *name);
/* False if there is no room. Of two with one name, the first counts. */
bool values_add(struct values *values, const char *name, const char *text);
