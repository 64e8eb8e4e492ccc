#include "output/timer.h"

#include <errno.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "base/util.h"

int64_t timer_now(void)
{
	return clock_ns(CLOCK_MONOTONIC);
}

/* Setting a timerfd also forgets that it has expired, so it is never read. */
static int on_expiry(UNUSED sd_event_source *source, UNUSED int fd, UNUSED uint32_t events,
		     void *data)
{
	struct timer *timer = data;
	/* The loop may have seen it expire before another handler set it anew. */
	if (!timer->at || timer_now() < timer->at)
		return 0;
	timer->at = 0;
	timer->expired(timer->data);
	if (!timer->at)
		timer_set(timer, 0);
	return 0;
}

bool timer_init(struct timer *timer, sd_event *loop, void (*expired)(void *data), void *data)
{
	*timer = (struct timer){ .expired = expired, .data = data };
	timer->fd = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK);
	if (timer->fd < 0)
		return false;
	int result = sd_event_add_io(loop, &timer->source, timer->fd, EPOLLIN, on_expiry, timer);
	if (result < 0) {
		close(timer->fd);
		errno = -result;
	}
	return result >= 0;
}

void timer_finish(struct timer *timer)
{
	if (!timer->source)
		return;
	timer->source = sd_event_source_disable_unref(timer->source);
	close(timer->fd);
}

void timer_set(struct timer *timer, int64_t at)
{
	struct itimerspec once = { .it_value = { at / NS_PER_S, at % NS_PER_S } };
	timer->at = at;
	timerfd_settime(timer->fd, TFD_TIMER_ABSTIME, &once, NULL);
}
