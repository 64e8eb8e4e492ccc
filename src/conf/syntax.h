/* Checks what a user wrote, and writes it again in the form that every libconfig reads alike. */
#pragma once

#include "conf/source.h"
#include "conf/span.h"

enum {
	MAX_NESTING = 16,
	MAX_GROUP_KEYS = 64,
	MAX_KEY_BYTES = 64,
	MAX_VALUES = 400000,
};

/* What libconfig does not keep of a value. */
struct mark {
	struct origin origin; /* of its key, if it has one */
	bool like_thousands;  /* "2.000", which in much of the world is 2000 */
	struct conf_span span;
};

struct clean_text {
	char *text;
	struct mark *marks; /* of the root, then of each value in the order in which they begin */
};

/* The caller frees both parts of `clean`, also after a failure. */
bool syntax_clean(struct source *source, struct clean_text *clean, struct problem *problem);
