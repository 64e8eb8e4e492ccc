/* A file that takes its name only when it is complete, so that a failure spoils no earlier one. */
#pragma once

#include <limits.h>

#include "base/problem.h"

struct atomic_file {
	char path[PATH_MAX]; /* to write to; it has the ending of the target */
	char target[PATH_MAX];
	bool direct; /* the target is a pipe or a device, and is written as it is */
};

bool atomic_file_begin(struct atomic_file *atomic, const char *target, struct problem *problem);
bool atomic_file_commit(struct atomic_file *atomic, struct problem *problem);
void atomic_file_discard(struct atomic_file *atomic);
/* All of that for a text, and waits for the disk: a power cut leaves the old file or the new. */
bool atomic_file_save(const char *target, const char *text, int mode, struct problem *problem);
