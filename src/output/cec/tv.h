/* The TV at the other end of a CEC adapter, and the talk that it takes to switch it on or off. */
#pragma once

#include "output/cec/adapter.h"
#include "output/timer.h"

enum tv_goal {
	TV_LEAVE_ALONE,
	TV_SHOW_US,
	TV_SLEEP_SAFELY, /* only one that answers, and that has not failed to wake */
	TV_SLEEP,
};

enum tv_state {
	TV_SILENT,      /* nothing there speaks CEC */
	TV_UNCONFIRMED, /* it takes messages, and does not say how it is */
	TV_WAKING,
	TV_ON,
	TV_OTHER_INPUT,
	TV_STAYS_OFF,
	TV_GOING_TO_STANDBY,
	TV_STANDBY,
	TV_STAYS_ON,
	TV_LEFT_ON,
};

struct tv {
	struct adapter adapter;
	enum tv_goal goal;
	enum tv_state state;
	void (*changed)(void *data);
	void *data;

	struct timer timer;
	void (*next)(struct tv *tv); /* the step that the timer is set for */
	int tries;                   /* in a row that have not reached the goal */
	bool acknowledged;           /* the last message to it was */
	int power;                   /* its answer in this try */
	bool chosen;       /* we have asked for our input, and nobody has asked for another since */
	bool seen_asleep;  /* since it was last on */
	bool hard_to_wake; /* it has once stayed off, or the adapter may not reach it */
};

/* `tv` must be zeroed, and is to be finished even after a failure. `changed` is called from the
 * event loop when `state` has. Returns as adapter_init() does. */
int tv_init(struct tv *tv, sd_event *loop, const char *path, void (*changed)(void *data),
	    void *data);
void tv_finish(struct tv *tv);
/* Does nothing if that is the goal already. */
void tv_set_goal(struct tv *tv, enum tv_goal goal);
