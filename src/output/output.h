/* An output is a screen while a back end drives it. This is what all kinds share: the round of
 * painting, handing over and waiting. */
#pragma once

#include "base/surface.h"
#include "output/frame_scheduler.h"
#include "output/timer.h"

struct backend;
struct output;

struct output_impl {
	/* Fills in the output's half of a plane's frame, with a surface that is placed in the mode.
	 */
	void (*prepare)(struct output *output, int plane, struct plane_frame *frame);
	/* Returns whether the frame is on the screen. If not, output_flipped() or
	 * output_drop_frame() is to follow, or has been called. NULL where painting is all it
	 * takes. */
	bool (*submit)(struct output *output, const struct frame *frame);
	/* A pending flip never completed. Must drop the frame. */
	void (*flip_lost)(struct output *output);
};

enum output_state { OUTPUT_STOPPED, OUTPUT_WAITING, OUTPUT_HOLDING, OUTPUT_FLIPPING };

/* The first member of each back end's own output. The listener may read down to `data`. */
struct output {
	char name[32]; /* "HDMI-A-1", "fb0", "HEADLESS-1" */
	int mode_width, mode_height, refresh_mhz;
	struct rect area;   /* the mode less the margins; the picture of a frame is this size */
	int panel_rotation; /* the view.rotation that its `panel orientation` calls for */
	int plane_count;
	uint64_t frames, missed_frames; /* displayed, and due but not displayed in time */
	int frame_rate_mhz;             /* being aimed at now */
	bool slowed;                    /* that is below the limit because frames took too long */
	void *data;                     /* the listener's */

	struct backend *backend;
	const struct output_impl *impl;
	struct output *next;
	char failure[200];  /* why frames do not reach it; emptied when one does */
	char degraded[200]; /* how it falls short of its config */

	bool keeps_signal; /* while the power is off, it gets one black frame */

	enum output_state state;
	bool black; /* the latest frame is that one */
	bool announced, shown, asleep, fresh, overdue;
	struct frame_scheduler scheduler;
	struct timer timer;
	int64_t cost, submitted_at; /* of the latest frame */
	int64_t busy_until; /* a forgotten flip may keep the back buffer on the screen until then */
	struct frame frame;
};

/* Resumes frames after `paint` returned false. Harmless at any other time. */
void output_wake(struct output *output);

/* The rest is for the back ends. */

void output_on_timer(void *data);
/* Takes the mode's refresh rate and the options' limit. */
void output_set_rate(struct output *output);
/* Keeps frames coming, at the rate that the options allow, if the power is on. If it is off, sees
 * to the black frame. */
void output_start(struct output *output);
/* Forgets any frame that is on its way. */
void output_stop(struct output *output);
/* Stops it after a fault. Unlike a pause, that misses the frames until it starts again. */
void output_drop_frame(struct output *output);
/* `vblank` is the time of the one at which the flip completed, or 0 if the driver has none. */
void output_flipped(struct output *output, int64_t vblank);
/* Logs what has begun or ceased to be wrong with them. */
void outputs_report(struct backend *backend);

/* Leaves the part that is within `area`, and places it in that. */
void surface_crop(struct surface *surface, struct rect area);
