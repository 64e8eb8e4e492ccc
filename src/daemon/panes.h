/* All panes, and the back end that lights them. */
#pragma once

#include "daemon/pane.h"

struct panes {
	struct venue venue; /* the caller fills in all but `open` */
	struct backend *backend;
	struct pane *first;
	char passed_over[32]; /* a connected screen that the settings do not name */
	struct fault none_named;
};

bool panes_init(struct panes *panes, struct problem *problem);
void panes_finish(struct panes *panes);
/* Takes settings, which must last until the next ones, and loads every scene again. */
void panes_reload(struct panes *panes, const struct settings *settings);
/* Follows the clock. Returns when it next needs to. */
time_t panes_review(struct panes *panes, time_t now);

bool panes_are_reloading(const struct panes *panes);
/* Why some screen does not show its scene, or NULL. */
const struct problem *panes_problem(const struct panes *panes);
/* Why no screen is lit, or another lasting fault; empty if all is well. */
const char *panes_trouble(const struct panes *panes);
/* The next after `screen` that is plugged in, the first after NULL, and NULL after the last. */
struct pane *panes_next_plugged(const struct panes *panes, const struct pane *pane);
