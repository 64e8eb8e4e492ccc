/* Runs a program for program_run(): in this process's child, or in that of a sandbox's parent. */
#pragma once

#include <stddef.h>

#include "base/problem.h"

struct program_result {
	int error;          /* an errno if it could not be run, or its output not held; else 0 */
	int status;         /* as from waitpid() */
	char messages[512]; /* the end of its standard error */
	size_t size;
	char *output; /* for free(); NULL after an error, and else followed by a NUL */
};

struct runner_job {
	const char *const *arguments;
	unsigned seconds;
	/* sandbox_enter(), and what it is given. */
	bool (*confine)(const char *const *places, struct problem *problem);
	const char *const *places;
};

/* Here, unless runner_ask_through() has been called. */
struct program_result runner_run(struct runner_job job);
/* A sandbox names its socket to the parent; and the parent answers one request on the other end, or
 * returns false if none will come. Of `job` it takes only the confinement. */
void runner_ask_through(int socket);
bool runner_serve(int socket, struct runner_job job);
