/*
 * A child process, run from an event loop. Nothing here waits: the parent keeps the deadline, and
 * a child that is stopped, or stuck in the kernel, is killed and reaped whenever it gets to die.
 */
#pragma once

#include <stddef.h>
#include <systemd/sd-event.h>

#include "base/problem.h"

struct child;

struct child_end {
	bool late;  /* it passed its deadline */
	int signal; /* that ended it, or 0 */
	int status; /* with which it exited, if it did */
};

struct child_options {
	/* The program, which is looked for in PATH unless it has a slash, and then its arguments
	 * from its name on. They end with NULL. */
	const char *program, *const *arguments;
	/* Or a function for a copy of this process to run, with no descriptors but the standard
	 * ones. It returns whether it succeeded. Every page that we write to then faults again. */
	bool (*function)(void *data);

	/* Its standard input holds these bytes; or else is this descriptor; or else is empty. */
	const void *bytes;
	size_t size;
	int input;
	int output;  /* its standard output, or 0 for a pipe that child_expect() reads */
	int errors;  /* its standard error, or 0 for ours */
	int seconds; /* 0 for no deadline */

	/* Called once it has exited and all its output is read, or at the deadline. May be NULL. */
	void (*ended)(void *data, struct child_end end);
	void *data;
};

/* It is deaf to SIGHUP, which is meant for us even when it is sent to the whole service. The
 * options' descriptors stay the caller's. Blocks SIGCHLD in this thread. */
struct child *child_start(sd_event *loop, const struct child_options *options,
			  struct problem *problem);
/* Kills it if it still runs. May be called from its own callbacks. */
void child_destroy(struct child *child);

/* Calls any `filled` once the next `size` bytes (1 or more) of its output are at `place`. They come
 * a little in each turn of the loop. Output that nothing expects is dropped. */
void child_expect(struct child *child, void *place, size_t size, void (*filled)(void *data));

static inline bool child_succeeded(struct child_end end)
{
	return !end.late && !end.signal && !end.status;
}
