/*
 * Each request to the API is handled by a copy of this process. So one that is slow or crashes
 * holds up no other, the service stays small, and the commands can share its files and locks.
 */
#pragma once

#include "base/child.h"
#include "web/routes.h"

struct workers {
	sd_event *loop;
	GQueue waiting[LANE_COUNT];
	int busy[LANE_COUNT];
	int memos; /* as in a load_request; a preview has it as its standard input */
};

struct task {
	/* The caller fills in these, and zeroes the rest. */
	struct workers *workers;
	const struct route *route;
	struct call *call;
	void (*done)(struct task *task);

	struct child *child;
	int output; /* after `done`, the body follows the call's `reply` in this file; or it is -1
		     */
};

/* `done` may be called at once. */
void task_start(struct task *task);
/* Ends one that is not done; `done` is called. */
void task_cancel(struct task *task);
