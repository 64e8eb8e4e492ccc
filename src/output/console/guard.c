/*
 * snowpane-guard FD: gives the console on that descriptor back if snowpane dies without doing so.
 * It writes a line once it has noted the console's state, and acts when its output has no reader.
 */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "output/console/state.h"

int main(int argc, char **argv)
{
	struct console_state state;
	int fd = argc == 2 ? (int)strtol(argv[1], NULL, 10) : -1;
	if (!console_state_save(&state, fd)) {
		fputs("snowpane-guard is for snowpane to start\n", stderr);
		return EXIT_FAILURE;
	}
	/* So as to outlive `pkill -9 snowpane`, and whatever is sent to the process group. */
	prctl(PR_SET_NAME, "console-guard");
	sigset_t all;
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, NULL);

	if (write(STDOUT_FILENO, "\n", 1) != 1)
		return EXIT_FAILURE;
	poll(&(struct pollfd){ .fd = STDOUT_FILENO }, 1, -1);
	console_state_unmute(&state, fd);
	console_state_restore(&state, fd);
	return EXIT_SUCCESS;
}
