/*
 * A pane is what one screen shows: the best scene for the moment that loads, or else snowfall.
 * It outlives its output, so the snow is still there when the screen comes back.
 */
#pragma once

#include "daemon/catalogue.h"
#include "daemon/request.h"
#include "loader_client/load.h"
#include "output/backend.h"
#include "video_client/videos.h"

/* See interlude.h. */
struct interlude {
	sd_event_source *timer; /* NULL once it is over */
	struct request request;
	unsigned serial;
};

/* What all panes share. */
struct context {
	sd_event *loop;
	struct catalogue *catalogue; /* of the settings in force */
	uint64_t seed;
	bool open;          /* the screens are on */
	bool clock_unknown; /* so the hours and dimming are ignored */
	unsigned saves;     /* how often a watched file has been saved */
	struct interlude notice, turn;
	/* Asks for a review soon, from the event loop. */
	void (*changed)(void *data);
	void *data;
};

struct counts {
	uint64_t ticks, bytes_written, frames, missed_frames;
};

/* What a stage was made from. When any of it changes, the stage stays up until the next is ready.
 */
struct edition {
	float dimness;
	int64_t slide;
	unsigned saves;
};

/* A stage that has been loaded for a pane, maybe under settings that are not yet in force. */
struct delivery {
	struct stage *stage;
	const struct catalogue *catalogue;
	int scene;
	time_t date; /* that it was made for, which may be yet to come */
	struct edition edition;
};

struct pane {
	struct pane *next;
	const struct context *context;
	char name[32];
	const struct screen_settings *settings; /* NULL once they no longer name it */
	struct output *output;                  /* NULL while it is unplugged */
	struct output_config config;            /* as the back end last heard it */
	int width, height, panel_rotation;      /* as the output last had them */
	struct point mouse;
	bool fresh; /* the buffers hold nothing of what it paints next */
	bool shown;
	struct counts past; /* of players and outputs that have gone */

	/* The scene that was last put on. It keeps its snow while it is down. */
	struct player *player;
	int scene;                 /* NO_SCENE if that was under other settings */
	char scene_name[PATH_MAX]; /* as the user wrote it */
	time_t scene_date;
	struct edition edition;
	bool up;       /* it is what the screen shows */
	bool watched;  /* it was on a lit screen at the last review */
	bool outdated; /* or there is none */
	time_t outdated_from;
	struct fault warnings;
	sd_event_source *fade; /* until it has faded in; else NULL */
	bool arriving;         /* that fade brings the first scene of these settings */

	struct videos videos;

	struct player *snowfall; /* in its place */
	sd_event_source *patience;

	struct {
		struct player *player; /* in place of either */
		struct load *load;
		struct view view; /* that it was last asked for in, */
		unsigned serial;  /* and which; 0 for none */
	} notice;

	int wanted; /* the scene that should be loaded for it, or NO_SCENE */
	struct {
		int scene; /* likewise, for the next change of its picture */
		time_t when;
	} ahead;
	int awaited; /* which stage of the load under way is for it, or -1 */
	struct delivery delivery;
};

struct pane *pane_create(const struct context *context, const char *name);
void pane_destroy(struct pane *pane);
/* When the output comes or changes; NULL when it goes. */
void pane_set_output(struct pane *pane, struct output *output);
/* Takes the stage, in place of any earlier delivery. A review puts it on when its time has come. */
void pane_deliver(struct pane *pane, struct delivery delivery);

/* What it paints; NULL while there is nothing. */
struct player *pane_player(const struct pane *pane);
/* What the screen holds, ready to be drawn as it was in the last frame; or NULL. */
struct player *pane_pose(struct pane *pane);
bool pane_paint(struct pane *pane, struct frame *frame, int64_t when);
struct view pane_view(const struct pane *pane);
bool pane_fits(const struct pane *pane, const struct stage *stage);
/* What the view of a plugged pane will be under other settings, if its screen can do as asked. */
struct view pane_future_view(const struct pane *pane, const struct screen_settings *settings);
/* The panel's orientation and the scene's needs are not known at first, so this may change. */
struct output_config pane_config(const struct pane *pane);
struct counts pane_counts(const struct pane *pane);
/* `player` may be NULL. */
void counts_add(struct counts *counts, const struct player *player);
