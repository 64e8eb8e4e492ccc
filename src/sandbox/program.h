/* Another program, such as a converter, in a sandbox of its own. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct program_result {
	int error;          /* an errno if it could not be run, or its output not held; else 0 */
	int status;         /* as from waitpid() */
	char messages[512]; /* the end of its standard error */
	size_t size;
	char *output; /* for free(); NULL after an error, and else followed by a NUL */
};

/* Waits for the program, which is looked for in PATH. The arguments end with NULL. After
 * `seconds` it ends as if by SIGALRM. A sandbox cannot start a process, so from within one its
 * parent is asked to. */
struct program_result program_run(const char *const *arguments, unsigned seconds);

/* For sandbox.c. The child names its socket to the parent; and the parent answers one request on
 * the other end, or returns false if none will come. The program is held to the child's `places`.
 */
void program_ask_through(int socket);
bool program_serve(int socket, const char *const *places);
