/* What is refused before anybody asks who it is from. */
#pragma once

#include <glib.h>

#include "web/network.h"
#include "web/quotas.h"
#include "web/refusal.h"

struct guard {
	GPtrArray *hosts; /* more names for this machine; may be NULL */
	bool anywhere;    /* also from outside the local network */

	struct guess {
		struct in6_addr from;
		int64_t forgotten; /* monotonic nanoseconds */
	} guesses[MAX_GUESSES_OF_ALL];
};

/* A header that is not there is NULL. */
struct visitor {
	struct in6_addr address;
	const char *host, *origin, *fetch_site;
	bool for_api; /* any site may link to the page itself */
};

bool guard_admit(const struct guard *guard, const struct visitor *visitor, struct refusal *refusal);
/* Counts a try of a code before it is known to be wrong, so that many at once gain nothing. */
bool guard_allow_guess(struct guard *guard, struct in6_addr from, int64_t now,
		       struct refusal *refusal);
/* After a right one. */
void guard_forgive(struct guard *guard, struct in6_addr from);
