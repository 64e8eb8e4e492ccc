/*
 * A reload is all or nothing. It reads the settings, sees that they darken no screen by mistake,
 * and loads every scene that they use. Only then do settings, screens and scenes change, together.
 * One that fails is tried again by itself, since the cause may be a memory stick that comes late.
 *
 * One reload runs at a time: all that are asked for meanwhile become one more, so the last file
 * wins.
 */
#pragma once

#include "daemon/last_good.h"
#include "daemon/loads.h"
#include "daemon/settings_loader.h"

enum reload_step { RELOAD_IDLE, RELOAD_SETTINGS, RELOAD_SCENES, RELOAD_SCREENS };

struct reload {
	/* The caller fills in these, and zeroes the rest. */
	const char *path, *state_folder;
	const struct overrides *overrides;
	struct panes *panes;
	struct loads *loads;
	/* Only for reloads that were asked for. `problem` is NULL after a success. */
	void (*began)(void *data);
	void (*ended)(void *data, uint64_t ticket, const struct problem *problem);
	void *data;

	struct problem problem; /* why the files are not what is in force; empty if they are */
	struct retry retry;
	struct last_good last_good;
	enum reload_step step;
	uint64_t ticket; /* of the reload under way, or the last */
	bool asked, again;
	/* Until a reload is asked for, only the scenes that are due must load, as at any start. */
	bool strict;
	struct settings_loader *loader;
	struct catalogue *candidate;
	char *candidate_copy;
	int64_t log_debt; /* until when the lines logged so far count against the next */
};

/* Puts the first settings into the panes' context. False for lack of memory. */
bool reload_init(struct reload *reload, time_t now);
/* Once the panes and the loads are finished. */
void reload_finish(struct reload *reload);
/* Returns the ticket that `ended` will carry. The next review starts it. */
uint64_t reload_request(struct reload *reload);
/* To be called after panes_review(). Returns the load that it needs, if any, and brings `*next`
 * forward to when it needs another review. */
struct job reload_review(struct reload *reload, time_t now, time_t *next);
