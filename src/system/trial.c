#include "system/trial.h"

#include <fcntl.h>
#include <unistd.h>

#include "system/radio.h"

enum { POLL_MS = 250, LEAVING_SECONDS = 15 };

/* Locked for as long as a process tries a network. */
static int open_lock(void)
{
	char path[PATH_MAX];
	return open(store_path(path, RUN_FOLDER "/trial.lock"), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}

bool trial_begin(const struct network *network, struct problem *problem)
{
	if (radio_state() == RADIO_ABSENT)
		return problem_set(problem, "this machine has no Wi-Fi adapter that works");
	if (fcntl(open_lock(), F_OFD_SETLK, &(struct flock){ .l_type = F_WRLCK }) < 0)
		return problem_set(problem, "another network is being tried; wait a minute");
	store_note("trying", network->name);
	store_note("wifi-problem", NULL);
	return true;
}

static bool wait_until(int64_t deadline)
{
	usleep(POLL_MS * 1000);
	return clock_ns(CLOCK_MONOTONIC) < deadline;
}

static bool join(const struct network *network, const char *zone, int seconds,
		 struct problem *problem)
{
	/* The old network's address would pass for the new one's. */
	radio_leave();
	int64_t deadline = clock_ns(CLOCK_MONOTONIC) + LEAVING_SECONDS * NS_PER_S;
	while (radio_has_address() && wait_until(deadline))
		continue;
	if (!radio_join(network, zone))
		return problem_set(problem, "the Wi-Fi adapter did not take \"%s\"", network->name);
	if (!network->name[0])
		return true;

	enum radio_state best = RADIO_SEARCHING;
	deadline = clock_ns(CLOCK_MONOTONIC) + seconds * NS_PER_S;
	do
		best = imax(best, radio_state());
	while (best != RADIO_ADDRESSED && wait_until(deadline));
	return best == RADIO_ADDRESSED ||
	       problem_set(problem, "\"%s\" %s", network->name,
			   best == RADIO_JOINED    ? "let the window in, but gave it no address"
			   : best == RADIO_REFUSED ? "refused the password"
						   : "was not found, or needs a password");
}

bool trial_run(const struct network *network, int seconds)
{
	struct problem problem;
	struct choices choices;
	store_read(&choices);
	bool kept =
		join(network, choices.zone, seconds, &problem) && store_lock(&choices, &problem);
	if (kept) {
		choices.network = *network;
		kept = store_write(&choices, &problem);
	}
	if (!kept) {
		store_note("wifi-problem", problem.text);
		store_read(&choices);
		radio_join(&choices.network, choices.zone);
	}
	store_note("trying", NULL);
	return kept;
}

char *trial_name(void)
{
	int fd = open_lock();
	struct flock lock = { .l_type = F_WRLCK };
	bool running = fd >= 0 && fcntl(fd, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
	if (fd >= 0)
		close(fd);
	return running ? store_noted("trying") : NULL;
}

char *trial_problem(void)
{
	return store_noted("wifi-problem");
}
