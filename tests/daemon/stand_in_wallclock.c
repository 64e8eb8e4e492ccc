/*
 * A wall clock that stands still until the file clock/now is replaced. That holds seconds since
 * 1970 and then "jump" if the clock was set; otherwise the time has merely passed. It is known to
 * be right unless clock/unknown exists.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/util.h"
#include "daemon/clock_trust.h"
#include "daemon/wallclock.h"

struct wallclock {
	sd_event_source *watch;
	time_t due;
	void (*ring)(void *data);
	void *data;
};

static time_t read_clock(bool *jumped)
{
	char line[64];
	FILE *file = fopen("clock/now", "re");
	if (!file || !fgets(line, sizeof(line), file))
		abort();
	fclose(file);
	*jumped = strstr(line, "jump");
	return (time_t)strtoll(line, NULL, 10);
}

time_t wallclock_now(void)
{
	return read_clock(&(bool){ false });
}

time_t wallclock_at(UNUSED int64_t when)
{
	return wallclock_now();
}

static int on_file(UNUSED sd_event_source *source, UNUSED const struct inotify_event *event,
		   void *data)
{
	struct wallclock *wallclock = data;
	bool jumped;
	if (read_clock(&jumped) >= wallclock->due || jumped)
		wallclock->ring(wallclock->data);
	return 0;
}

struct wallclock *wallclock_create(sd_event *loop, void (*ring)(void *data), void *data)
{
	struct wallclock *wallclock = malloc(sizeof(*wallclock));
	if (!wallclock)
		abort();
	*wallclock = (struct wallclock){ .ring = ring, .data = data };
	if (sd_event_add_inotify(loop, &wallclock->watch, "clock", IN_MOVED_TO, on_file,
				 wallclock) < 0)
		abort();
	return wallclock;
}

void wallclock_destroy(struct wallclock *wallclock)
{
	sd_event_source_unref(wallclock->watch);
	free(wallclock);
}

void wallclock_set(struct wallclock *wallclock, UNUSED time_t now, time_t when)
{
	wallclock->due = when;
}

void clock_trust_init(UNUSED struct clock_trust *trust, UNUSED sd_event *loop,
		      UNUSED const char *state_folder)
{
}

void clock_trust_finish(UNUSED struct clock_trust *trust)
{
}

bool clock_trust_review(UNUSED struct clock_trust *trust)
{
	return access("clock/unknown", F_OK) != 0;
}
