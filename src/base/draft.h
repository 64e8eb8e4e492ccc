/* A file that takes its name only when it is complete, so that a failure spoils no earlier one. */
#pragma once

#include <limits.h>

#include "base/problem.h"

struct draft {
	char path[PATH_MAX]; /* to write to; it has the ending of the target */
	char target[PATH_MAX];
	bool direct; /* the target is a pipe or a device, and is written as it is */
};

bool draft_begin(struct draft *draft, const char *target, struct problem *problem);
bool draft_keep(struct draft *draft, struct problem *problem);
void draft_drop(struct draft *draft);
