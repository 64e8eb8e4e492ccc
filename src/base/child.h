/* A helper program whose standard output is a pipe to us. */
#pragma once

#include <sys/types.h>

#include "base/problem.h"

struct child {
	pid_t pid; /* 0 while none runs */
	int fd;    /* does not block */
};

/* `arguments` begin with its name and end with NULL. It is deaf to SIGHUP, which is meant for us
 * even when it is sent to the whole service. */
bool child_start(struct child *child, const char *path, const char *const *arguments,
		 struct problem *problem);
/* Kills it if it still runs, and returns its wait status. Harmless while none runs. */
int child_stop(struct child *child);
