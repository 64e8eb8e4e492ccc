/* A call at a time of the wall clock, and at once when that clock is set or its zone changes. */
#pragma once

#include <systemd/sd-event.h>
#include <time.h>

struct wallclock;

/* NULL with errno set. */
struct wallclock *wallclock_create(sd_event *loop, void (*ring)(void *data), void *data);
void wallclock_destroy(struct wallclock *wallclock);
/* `now` is what the caller took the time to be when it chose `when`. */
void wallclock_set(struct wallclock *wallclock, time_t now, time_t when);
time_t wallclock_now(void);
/* What that will be at a moment that is near, in monotonic nanoseconds. */
time_t wallclock_at(int64_t when);
