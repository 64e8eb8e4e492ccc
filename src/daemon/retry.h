/* When to try again what has failed: after 10 seconds, and then less often, down to every 10
 * minutes. The pause counts from the end of an attempt, however long that took. */
#pragma once

#include "base/util.h"

enum { FIRST_RETRY_SECONDS = 10, LAST_RETRY_SECONDS = 600 };

struct retry {
	time_t since;
	int pause; /* seconds */
};

static inline struct retry retry_later(struct retry last, time_t now)
{
	return (struct retry){ now,
			       iclamp(2 * last.pause, FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS) };
}

/* Otherwise it brings `*next` forward to when it will be. */
static inline bool retry_is_due(struct retry retry, time_t now, time_t *next)
{
	time_t due = retry.since + retry.pause;
	if (now < retry.since || now >= due)
		return true;
	*next = due < *next ? due : *next;
	return false;
}
