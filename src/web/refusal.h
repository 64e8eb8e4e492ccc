/* A problem, and the HTTP status that tells its kind. */
#pragma once

#include "base/problem.h"

struct refusal {
	struct problem problem;
	int status; /* 0 stands for 422, so that the loader and the readers need not know of it */
};

/* All return false. */
bool refuse(struct refusal *refusal, int status, const char *format, ...) PRINTF(3, 4);
/* For the errno of a failure to write `path`. */
bool refuse_write(struct refusal *refusal, const char *path);
/* In the problem's text and file, for a name that means nothing to the user. */
void refusal_reword(struct refusal *refusal, const char *old, const char *new);
