/* The settings that worked last, kept across a power cut, and when to come back with them. */
#pragma once

#include "daemon/panes.h"
#include "daemon/state_file.h"

struct last_good {
	struct state_file file;    /* the caller fills in its `loop`, `folder` and `written` */
	struct settings *settings; /* those of the file, while the ones in force are on trial */
	char *on_trial;            /* the copy of the ones in force, until they have worked */
	bool in_use;               /* the daemon has come back with them */
};

/* Returns the settings to start with, which the caller frees: those at `path`; or, with `problem`
 * saying why, the last good ones; or plain snowfall. NULL only for lack of memory. */
struct settings *last_good_init(struct last_good *last, const char *path,
				const struct overrides *overrides, struct problem *problem);
void last_good_finish(struct last_good *last);
/* Takes the copy of settings that have been put in force. It is kept once they are seen to work. */
void last_good_propose(struct last_good *last, char *copy);
/* If the settings from the start turn out to give no picture where the last good ones may, returns
 * those, for the caller to put in force, and why. Otherwise NULL. */
struct settings *last_good_review(struct last_good *last, const struct panes *panes, time_t now,
				  struct problem *problem);
