/* A pane is one screen's show, kept in step with the settings and the clock. It outlives its
 * output, so the snow is still there when the screen comes back. */
#pragma once

#include "base/log.h"
#include "output/output.h"
#include "settings/settings.h"
#include "show/show.h"

/* What all panes share. */
struct venue {
	sd_event *loop;
	const struct settings *settings;
	uint64_t seed;
	bool open;
	/* Asks for pane_review() soon, from the event loop. */
	void (*changed)(void *data);
	void *data;
};

struct counts {
	uint64_t ticks, bytes_written, frames, missed_frames;
};

/* A load, under way or the last one. */
struct attempt {
	int scene;
	struct view view;
	time_t began;
	int retry_seconds; /* 0 unless it failed */
	char name[PATH_MAX];
	struct load *load;
};

struct pane {
	struct pane *next;
	const struct venue *venue;
	char name[32];
	const struct screen_settings *settings; /* NULL once they no longer name it */
	struct output *output;                  /* NULL while it is unplugged */
	struct output_wish wish;                /* as the back end last heard it */
	int width, height, panel_rotation;      /* as the output last had them */
	struct point mouse;

	struct show *show;
	char scene[PATH_MAX]; /* as the user named it; empty for the built-in snowfall */
	bool fresh;           /* the buffers hold nothing of this show's */
	bool shown;
	struct counts past; /* of shows and outputs that have gone */

	struct attempt attempt;
	bool asked;             /* a reload waits for the outcome, and will log it */
	struct problem problem; /* empty if the last load succeeded */
	bool told;              /* a reload has logged that problem */
	struct fault failure, warnings;
};

struct pane *pane_create(const struct venue *venue, const char *name);
void pane_destroy(struct pane *pane);
/* When the output comes or changes; NULL when it goes. */
void pane_set_output(struct pane *pane, struct output *output);
/* Has the next review load the scene whatever its state, and sets `asked` until that has ended. */
void pane_reload(struct pane *pane);
/* Starts a load if one is due. Returns when it next needs a review, `limit` at the latest. */
time_t pane_review(struct pane *pane, time_t now, time_t limit);

bool pane_paint(struct pane *pane, struct frame *frame, int64_t when);
struct view pane_view(const struct pane *pane);
struct counts pane_counts(const struct pane *pane);
