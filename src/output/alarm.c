#include "output/alarm.h"

#include <errno.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "base/util.h"

int64_t alarm_now(void)
{
	return clock_ns(CLOCK_MONOTONIC);
}

/* Setting a timerfd also forgets that it has expired, so it is never read. */
static int on_expiry(UNUSED sd_event_source *source, UNUSED int fd, UNUSED uint32_t events,
		     void *data)
{
	struct alarm *alarm = data;
	/* The loop may have seen it expire before another handler set it anew. */
	if (!alarm->at || alarm_now() < alarm->at)
		return 0;
	alarm->at = 0;
	alarm->ring(alarm->data);
	if (!alarm->at)
		alarm_set(alarm, 0);
	return 0;
}

bool alarm_init(struct alarm *alarm, sd_event *loop, void (*ring)(void *data), void *data)
{
	*alarm = (struct alarm){ .ring = ring, .data = data };
	alarm->fd = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK);
	if (alarm->fd < 0)
		return false;
	int result = sd_event_add_io(loop, &alarm->source, alarm->fd, EPOLLIN, on_expiry, alarm);
	if (result < 0) {
		close(alarm->fd);
		errno = -result;
	}
	return result >= 0;
}

void alarm_finish(struct alarm *alarm)
{
	if (!alarm->source)
		return;
	alarm->source = sd_event_source_disable_unref(alarm->source);
	close(alarm->fd);
}

void alarm_set(struct alarm *alarm, int64_t at)
{
	struct itimerspec once = { .it_value = { at / NS_PER_S, at % NS_PER_S } };
	alarm->at = at;
	timerfd_settime(alarm->fd, TFD_TIMER_ABSTIME, &once, NULL);
}
