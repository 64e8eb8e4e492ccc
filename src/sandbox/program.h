/* Another program, such as a converter, in a sandbox of its own. */
#pragma once

#include "sandbox/runner.h"
#include "sandbox/sandbox.h"

/* Waits for the program, which is looked for in PATH. The arguments end with NULL. After
 * `seconds` it ends as if by SIGALRM. A sandbox cannot start a process, so from within one its
 * parent is asked to. */
static inline struct program_result program_run(const char *const *arguments, unsigned seconds)
{
	return runner_run((struct runner_job){ arguments, seconds, sandbox_enter, NULL });
}
