/*
 * Reads the settings and then loads every screen's scene. One reload runs at a time: all that are
 * asked for meanwhile become one more, so the last file wins. Broken settings change nothing.
 */
#pragma once

#include "daemon/fetch.h"
#include "daemon/panes.h"

enum reload_step { RELOAD_IDLE, RELOAD_SETTINGS, RELOAD_SCENES };

struct reload {
	/* The caller fills in these, and zeroes the rest. */
	const char *path;
	const struct overrides *overrides;
	struct panes *panes;
	void (*began)(void *data);
	/* `problem` is NULL after a success. */
	void (*ended)(void *data, uint64_t ticket, const struct problem *problem);
	void *data;

	struct settings *settings; /* those in force */
	struct problem problem;    /* why they are not those of the file; empty if they are */
	enum reload_step step;
	uint64_t ticket; /* of the reload under way, or the last */
	bool again;
	struct fetch *fetch;
	int64_t log_debt; /* until when the lines logged so far count against the next */
};

/* Reads the first settings, or falls back on plain snowfall. False for lack of memory. */
bool reload_init(struct reload *reload);
void reload_finish(struct reload *reload);
/* Returns the ticket that `ended` will carry. The next review starts it. */
uint64_t reload_request(struct reload *reload);
/* To be called before panes_review(). */
void reload_review(struct reload *reload);
