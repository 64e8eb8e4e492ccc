/* A temporary working folder, and what the tests of this folder share besides. */
#pragma once

#include <stdbool.h>

#include "base/problem.h"
#include "test.h"

/* For cmocka_run_group_tests(). */
int scratch_enter(void **state);
int scratch_leave(void **state);

void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);
/* A shell command that must succeed. */
void run(const char *format, ...) PRINTF(1, 2);
/* `name` is the case's. `failed` must be true, and the problem begin with `start` and hold `part`.
 */
void assert_refused(const char *name, bool failed, const struct problem *problem, const char *start,
		    const char *part);
