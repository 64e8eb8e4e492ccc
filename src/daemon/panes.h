/* All panes, and the back end that lights them. */
#pragma once

#include "daemon/pane.h"

enum { MAX_PASSED_OVER = 16 };

struct panes {
	struct context context; /* the caller fills in all but `open` */
	struct backend *backend;
	struct pane *first;

	/* The screens that the last scan found connected, but which the settings do not name. */
	char passed_over[MAX_PASSED_OVER][32];
	int passed_over_count;
	bool listing; /* that scan has come since the last review */
	/* While the back end has yet to hear of new settings: when to stop waiting for it. */
	time_t rescan_deadline;
	struct fault none_named;
};

bool panes_init(struct panes *panes, time_t now, struct problem *problem);
void panes_finish(struct panes *panes);
/* Puts other settings in force. The old ones are no longer needed. */
void panes_set_catalogue(struct panes *panes, struct catalogue *catalogue, time_t now);
/* Follows the clock, and keeps the screens on if `stay_on`. Returns when it next needs to. */
time_t panes_review(struct panes *panes, time_t now, bool stay_on);

/* False if going from one lot of settings to the other would, by the look of it, darken a connected
 * screen by mistake: if it leaves none lit, or drops one for another that is not there. */
bool panes_allow(const struct panes *panes, const struct settings *from, const struct settings *to,
		 struct problem *problem);
/* Whether a screen still waits for its settings, or for something right to show. */
bool panes_are_changing(const struct panes *panes);
/* Whether the first scene of new settings is still fading in. */
bool panes_are_arriving(const struct panes *panes);
/* Why no screen is lit, or another lasting fault; empty if all is well. */
const char *panes_trouble(const struct panes *panes);
/* The next after `pane` that is plugged in, the first after NULL, and NULL after the last. */
struct pane *panes_next_plugged(const struct panes *panes, const struct pane *pane);
