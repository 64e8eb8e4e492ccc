/* Notices when a file that a scene reads has been saved, or has arrived. */
#pragma once

#include <stdint.h>

#include "base/file_list.h"

/* Zeroed, it watches nothing. */
struct watch {
	struct file_list files;
	uint64_t reported, seen; /* fingerprints */
	int64_t next_look;
};

/* Takes the files of a load that has ended, and leaves that list empty. `began` is when the load
 * did, in nanoseconds of the real-time clock. */
void watch_follow(struct watch *watch, struct file_list *files, int64_t began);
void watch_finish(struct watch *watch);
/* True once for each change, when the writing has paused. `now` is in monotonic nanoseconds. */
bool watch_changed(struct watch *watch, int64_t now);
