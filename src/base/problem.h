/* Why something that a user asked for failed, in words for that user. */
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "base/util.h"

/* It holds no pointers, so that a child process can hand it over. */
struct problem {
	char text[2048];     /* all of it, the place too; no final newline */
	char file[PATH_MAX]; /* empty if it is in none */
	int line;            /* 0 for the file as a whole */
	char key[72];        /* empty if no key is at fault */
};

/* A place in a user's file. `line` is 0 for the file as a whole, and `key` may be NULL. */
struct origin {
	const char *file;
	int line;
	const char *key;
};

/* All return false, so that a failing function can return their result. The old text may be an
 * argument. This one leaves the problem without a place. */
bool problem_set(struct problem *problem, const char *format, ...) PRINTF(2, 3);
/* Writes "FILE:LINE: what is wrong and how to fix it". */
bool problem_at(struct problem *problem, struct origin origin, const char *format, ...)
	PRINTF(3, 4);
/* Puts the problem that it holds, which has no place yet, in that file as a whole. */
bool problem_in_file(struct problem *problem, const char *file);
/* Adds to the end of the text, and keeps the place. */
bool problem_append(struct problem *problem, const char *text);
/* Ends every string of one that came from a process that is not trusted. */
void problem_terminate(struct problem *problem);
