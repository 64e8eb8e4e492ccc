/* Why something that a user asked for failed, in words for that user. */
#pragma once

#include <stdbool.h>

#include "base/util.h"

struct problem {
	char text[2048]; /* no final newline */
};

/* A place in a user's file. `line` is 0 for the file as a whole. */
struct origin {
	const char *file;
	int line;
};

/* Both return false, so that a failing function can return their result. */
bool problem_set(struct problem *problem, const char *format, ...) PRINTF(2, 3);
/* Writes "FILE:LINE: what is wrong and how to mend it". */
bool problem_at(struct problem *problem, struct origin origin, const char *format, ...)
	PRINTF(3, 4);
