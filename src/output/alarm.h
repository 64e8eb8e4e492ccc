/*
 * A one-shot timer, and the clock that it follows. Going off and being set again takes one system
 * call fewer than with sd-event's own timers, which counts at 60 times a second.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <systemd/sd-event.h>

struct alarm {
	int64_t at; /* monotonic nanoseconds; 0 while it is not set */
	void (*ring)(void *data);
	void *data;
	sd_event_source *source;
	int fd;
};

int64_t alarm_now(void);
/* Sets errno on failure. `ring` must not finish its own alarm. */
bool alarm_init(struct alarm *alarm, sd_event *loop, void (*ring)(void *data), void *data);
/* Also takes an alarm that is zeroed, or that failed to start. */
void alarm_finish(struct alarm *alarm);
/* Replaces any earlier setting. A time that has passed rings at once, and 0 never. */
void alarm_set(struct alarm *alarm, int64_t at);

/* Makes it ring at `at` if it would not have by then. */
static inline void alarm_set_by(struct alarm *alarm, int64_t at)
{
	if (!alarm->at || at < alarm->at)
		alarm_set(alarm, at);
}
