#include "cli/progress.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/util.h"

enum { QUIET_MS = 1000, REFRESH_MS = 200 };

static void mask_signals(int how)
{
	sigset_t signals;
	sigemptyset(&signals);
	sigaddset(&signals, SIGINT);
	sigaddset(&signals, SIGTERM);
	sigprocmask(how, &signals, NULL);
}

void progress_begin(struct progress *progress, const char *job)
{
	*progress = (struct progress){ job, clock_ns(CLOCK_MONOTONIC), 0 };
	mask_signals(SIG_BLOCK);
}

bool progress_update(struct progress *progress, double share)
{
	int64_t now = clock_ns(CLOCK_MONOTONIC), spent = now - progress->began;
	if (spent > QUIET_MS * NS_PER_MS && now - progress->shown > REFRESH_MS * NS_PER_MS &&
	    share > 0 && isatty(STDERR_FILENO)) {
		progress->shown = now;
		fprintf(stderr, "\r%s: %d%%, about %.0f s to go\033[K", progress->job,
			(int)(100 * share), (double)spent / NS_PER_S * (1 - share) / share);
	}
	sigset_t pending;
	sigpending(&pending);
	return !sigismember(&pending, SIGINT) && !sigismember(&pending, SIGTERM);
}

void progress_end(struct progress *progress)
{
	if (progress->shown)
		fputs("\r\033[K", stderr);
	mask_signals(SIG_UNBLOCK);
}
