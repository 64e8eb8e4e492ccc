#include "daemon/wallclock.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "base/util.h"

struct wallclock {
	int fd;
	sd_event_source *timer, *zone;
	void (*ring)(void *data);
	void *data;
};

/* Not time(), which may still give the second before when the timer has gone off. */
time_t wallclock_now(void)
{
	return (time_t)(clock_ns(CLOCK_REALTIME) / NS_PER_S);
}

time_t wallclock_at(int64_t when)
{
	return (time_t)((clock_ns(CLOCK_REALTIME) + when - clock_ns(CLOCK_MONOTONIC)) / NS_PER_S);
}

static int on_timer(UNUSED sd_event_source *source, int fd, UNUSED uint32_t events, void *data)
{
	struct wallclock *wallclock = data;
	/* Fails with ECANCELED if the clock was set. */
	(void)!read(fd, &(uint64_t){ 0 }, sizeof(uint64_t));
	wallclock->ring(wallclock->data);
	return 0;
}

static int on_etc(UNUSED sd_event_source *source, const struct inotify_event *event, void *data)
{
	struct wallclock *wallclock = data;
	if (event->len > 0 && strcmp(event->name, "localtime") == 0) {
		tzset();
		wallclock->ring(wallclock->data);
	}
	return 0;
}

struct wallclock *wallclock_create(sd_event *loop, void (*ring)(void *data), void *data)
{
	struct wallclock *wallclock = malloc(sizeof(*wallclock));
	if (!wallclock)
		return NULL;
	int fd = timerfd_create(CLOCK_REALTIME, TFD_NONBLOCK | TFD_CLOEXEC);
	*wallclock = (struct wallclock){ .fd = fd, .ring = ring, .data = data };
	int result =
		fd < 0 ? -errno
		       : sd_event_add_io(loop, &wallclock->timer, fd, EPOLLIN, on_timer, wallclock);
	if (result < 0) {
		wallclock_destroy(wallclock);
		errno = -result;
		return NULL;
	}
	/* Should this fail, a new zone takes effect at the next start. */
	sd_event_add_inotify(loop, &wallclock->zone, "/etc", IN_CREATE | IN_MOVED_TO, on_etc,
			     wallclock);
	return wallclock;
}

void wallclock_destroy(struct wallclock *wallclock)
{
	if (!wallclock)
		return;
	sd_event_source_disable_unref(wallclock->zone);
	sd_event_source_disable_unref(wallclock->timer);
	if (wallclock->fd >= 0)
		close(wallclock->fd);
	free(wallclock);
}

void wallclock_set(struct wallclock *wallclock, time_t now, time_t when)
{
	timerfd_settime(wallclock->fd, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET,
			&(struct itimerspec){ .it_value.tv_sec = when }, NULL);
	/* Setting the timer swallows the news of a jump since `now`. */
	time_t since = wallclock_now() - now;
	if (since < 0 || since > 1)
		wallclock->ring(wallclock->data);
}
