/*
 * Whether the wall clock is known to be right. A board with no clock battery, such as a Raspberry
 * Pi, starts at a time from before it was switched off, and stays wrong until something sets it.
 */
#pragma once

#include "daemon/state_file.h"

#define CLOCK_IN_DOUBT                                                                      \
	"the time is not known, so the screens stay on, and dates may be wrong; connect a " \
	"network, "                                                                         \
	"fit a clock battery, or set the time"

struct clock_trust {
	bool known;
	int64_t offset;         /* of the wall clock from the time since boot, at the start */
	char *boot;             /* the kernel's name for this boot */
	struct state_file mark; /* holds that name once the clock has been set */
};

/* This reads files. `state_folder` may be NULL. */
void clock_trust_init(struct clock_trust *trust, sd_event *loop, const char *state_folder);
void clock_trust_finish(struct clock_trust *trust);
/* Returns `known`, which never turns false again. No event tells when a time server has answered,
 * so ask now and then. */
bool clock_trust_review(struct clock_trust *trust);
