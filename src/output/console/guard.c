/*
 * snowpane-guard FD: gives the console on that descriptor back if snowpane dies without doing so.
 * It reads the console's state from its input, and acts when its output has no reader.
 *
 * snowpane-guard --now: gives the console on the standard input back, after the service has ended.
 */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "output/console/state.h"

/* Which console was seen before is lost with a crash, so a stop leads to the first one's login.
 * Between a crash and the restart, passers-by see an empty console. */
static int restore_after_service(void)
{
	struct console_state state;
	if (!console_state_save(&state, STDIN_FILENO))
		return EXIT_FAILURE;
	const char *result = getenv("SERVICE_RESULT");
	if (result && strcmp(result, "success") == 0)
		state.number_in_front = 1;
	console_state_restore(&state, STDIN_FILENO);
	return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
	if (argc == 2 && strcmp(argv[1], "--now") == 0)
		return restore_after_service();
	struct console_state state;
	int fd = argc == 2 ? (int)strtol(argv[1], NULL, 10) : -1;
	if (fd < 0 || read(STDIN_FILENO, &state, sizeof(state)) != sizeof(state)) {
		fputs("snowpane-guard is for snowpane to start\n", stderr);
		return EXIT_FAILURE;
	}
	/* So as to outlive `pkill -9 snowpane`, and whatever is sent to the process group. */
	prctl(PR_SET_NAME, "console-guard");
	sigset_t all;
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, NULL);

	poll(&(struct pollfd){ .fd = STDOUT_FILENO }, 1, -1);
	console_state_restore(&state, fd);
	console_state_unmute(&state, fd);
	return EXIT_SUCCESS;
}
