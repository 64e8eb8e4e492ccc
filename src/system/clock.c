#include "system/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/rtc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "daemon/clock_trust.h"
#include "system/store.h"

/* The years 2025 and 2100 begin. */
#define EARLIEST 1735689600.0
#define LATEST 4102444800.0

static void set_battery_clock(time_t seconds)
{
	struct tm utc;
	int fd = open("/dev/rtc0", O_RDONLY | O_CLOEXEC);
	if (fd < 0)
		return;
	/* A struct rtc_time is the start of a struct tm. */
	ioctl(fd, RTC_SET_TIME, gmtime_r(&seconds, &utc));
	close(fd);
}

bool clock_set(double seconds, struct problem *problem)
{
	if (!(seconds >= EARLIEST && seconds < LATEST))
		return problem_set(problem, "the time must be in seconds since 1970, and in the "
					    "years 2025 to 2099");
	struct timespec now = { .tv_sec = (time_t)seconds };
	if (clock_settime(CLOCK_REALTIME, &now) < 0)
		return problem_set(problem, "cannot set the time: %s", strerror(errno));
	set_battery_clock(now.tv_sec);
	store_note("time-set", "");
	return true;
}

bool clock_is_known(void)
{
	struct clock_trust trust;
	clock_trust_init(&trust, NULL, NULL);
	char *set = store_noted("time-set");
	bool known = set || trust.known;
	free(set);
	clock_trust_finish(&trust);
	return known;
}
