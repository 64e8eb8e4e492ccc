/*
 * A one-shot timer, and the clock that it follows. Going off and being set again takes one system
 * call fewer than with sd-event's own timers, which counts at 60 times a second.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <systemd/sd-event.h>

struct timer {
	int64_t at; /* monotonic nanoseconds; 0 while it is not set */
	void (*expired)(void *data);
	void *data;
	sd_event_source *source;
	int fd;
};

int64_t timer_now(void);
/* Sets errno on failure. `expired` must not finish its own timer. */
bool timer_init(struct timer *timer, sd_event *loop, void (*expired)(void *data), void *data);
/* Also takes a timer that is zeroed, or that failed to start. */
void timer_finish(struct timer *timer);
/* Replaces any earlier setting. A time that has passed expires at once, and 0 never. */
void timer_set(struct timer *timer, int64_t at);

/* Makes it expire at `at` if it would not have by then. */
static inline void timer_set_by(struct timer *timer, int64_t at)
{
	if (!timer->at || at < timer->at)
		timer_set(timer, at);
}
