/* Brings our console back to the front when nobody is using the one that is there. */
#pragma once

#include <time.h>

#include "output/timer.h"

struct idle_watch {
	int fd, number; /* of our console */
	struct timer timer;
	/* What the one in front was like at the last look, and since when. */
	int front;
	time_t read_at, written_at;
	int64_t since;
};

/* Sets errno on failure. */
bool idle_watch_init(struct idle_watch *watch, sd_event *loop);
void idle_watch_finish(struct idle_watch *watch);
void idle_watch_start(struct idle_watch *watch, int fd, int number);
void idle_watch_stop(struct idle_watch *watch);
