/* Lines on standard error, with their priority when that is the journal. */
#pragma once

#include <stdbool.h>

#include "base/util.h"

/* From now on, a line is dropped if nobody reads them, and the next says how many were. */
void log_never_wait(void);

void log_error(const char *format, ...) PRINTF(1, 2);
void log_warning(const char *format, ...) PRINTF(1, 2);
void log_info(const char *format, ...) PRINTF(1, 2);

/*
 * A condition that may last or recur. It is logged when it begins or its words change, and when
 * it ends. One that comes and goes is logged a few times and then at most once an hour.
 * Starts zeroed.
 */
struct fault {
	char text[512]; /* empty while all is well */
	bool logged;
	int lines;
	int64_t counted_since;
};

void fault_raise(struct fault *fault, const char *format, ...) PRINTF(2, 3);
/* Does nothing unless the fault is raised. */
void fault_clear(struct fault *fault, const char *format, ...) PRINTF(2, 3);
