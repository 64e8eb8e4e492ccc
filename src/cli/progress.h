/* A line on the terminal that tells how far a long job has come, and a clean way to stop it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct progress {
	const char *job;
	int64_t began, shown; /* `shown` is 0 until the line is up */
};

/* Holds back SIGINT and SIGTERM until progress_end(). */
void progress_begin(struct progress *progress, const char *job);
/* `share` runs from 0 to 1. Returns false once the user has asked to stop. */
bool progress_update(struct progress *progress, double share);
void progress_end(struct progress *progress);
