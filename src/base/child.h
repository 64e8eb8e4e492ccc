/* A helper program with a pipe between it and us. */
#pragma once

#include <sys/types.h>

#include "base/problem.h"

struct child {
	pid_t pid; /* 0 while none runs */
	int fd;    /* its standard output, which does not block; or with `fed` its standard input */

	/* To be set before it starts, if at all. */
	bool fed;
	int errors; /* a descriptor for its standard error, or 0 for ours */
};

/* `arguments` begin with its name and end with NULL. It is deaf to SIGHUP, which is meant for us
 * even when it is sent to the whole service. */
bool child_start(struct child *child, const char *path, const char *const *arguments,
		 struct problem *problem);
/* Kills it if it still runs, and returns its wait status. Harmless while none runs. */
int child_stop(struct child *child);
/* Closes the pipe, waits for it to end and returns its wait status. */
int child_finish(struct child *child);
