/* Decides which scene is loaded next. One load runs at a time, for all the screens that want it,
 * since a small board has memory for only one decoded photo. */
#pragma once

#include "daemon/cache.h"
#include "daemon/panes.h"
#include "daemon/watcher.h"
#include "loader_client/load.h"

/* From the most pressing to the least. */
enum urgency {
	URGENCY_RELOAD_NOW,   /* a reload's scene that is due */
	URGENCY_EMPTY_SCREEN, /* for a screen that has nothing right to show */
	URGENCY_RELOAD_LATER, /* a reload's other scenes */
	URGENCY_NEXT_TURN,
	URGENCY_AHEAD, /* for a change that is yet to come */
	URGENCY_CHECK, /* only to learn whether it loads */
};

struct job {
	struct catalogue *catalogue; /* NULL for no job */
	int scene;
	enum urgency urgency;
};

struct loads {
	/* The caller fills in these, and zeroes the rest. */
	struct panes *panes;
	uint64_t seed; /* of head starts */
	struct cache cache;

	struct load *load;
	struct job job;
	struct load_request request;
	struct file_list files; /* that it has read so far */
	struct edition edition;
	int64_t began, began_real; /* on the monotonic and the real-time clock */
	bool cached; /* it is a screen's first, so the cache is read, or else written */
	struct fault failure;
	struct watcher watcher;
	time_t unwatched_since; /* the start of the first load whose files it has not heard of */
};

/* Starts the most pressing of what the panes want, the checks that are due and `reload`. The
 * outcome goes to the job's catalogue, and its stages are delivered to the panes. Returns when it
 * next needs a review, `limit` at the latest. */
time_t loads_review(struct loads *loads, struct job reload, time_t now, time_t limit);
void loads_cancel(struct loads *loads);
/* Drops all that is loaded, or being loaded, for a catalogue that is about to be destroyed. */
void loads_forget(struct loads *loads, const struct catalogue *catalogue);
