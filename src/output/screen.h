/* What is the same for a screen of any back end: the round of painting, handing over and waiting.
 */
#pragma once

#include "output/frame_scheduler.h"
#include "output/output.h"
#include "output/timer.h"

struct screen;

struct screen_ops {
	/* Fills in the output's half of a plane's frame, with a surface of the whole mode. */
	void (*prepare)(struct screen *screen, int plane, struct plane_frame *frame);
	/* Returns whether the frame is on the screen. If not, screen_flipped() or
	 * screen_drop_frame() is to follow, or has been called. NULL where painting is all it
	 * takes. */
	bool (*submit)(struct screen *screen, const struct frame *frame);
	/* A pending flip never completed. Must drop the frame. */
	void (*flip_lost)(struct screen *screen);
};

struct screen_format {
	int width, height, refresh_mhz;
	int plane_count;
	int panel_rotation;
	struct margins margins;
};

enum screen_state { SCREEN_STOPPED, SCREEN_WAITING, SCREEN_HOLDING, SCREEN_FLIPPING };

/* The first member of each back end's own screen. */
struct screen {
	struct output output;
	struct backend *backend;
	const struct screen_ops *ops;
	struct screen *next;
	char failure[200];  /* why frames do not reach it; emptied when one does */
	char degraded[200]; /* how it falls short of its wish */

	bool keeps_signal; /* while the power is off it gets one black frame; for the back end to
			      set */

	enum screen_state state;
	bool black; /* the latest frame is that one */
	bool announced, shown, asleep, fresh, overdue;
	struct frame_scheduler scheduler;
	struct timer timer;
	int64_t cost, submitted_at; /* of the latest frame */
	int64_t busy_until; /* a forgotten flip may keep the back buffer on the screen until then */
	struct frame frame;
};

/* Returns `size` zeroed bytes that start with a screen, of which the listener knows nothing yet.
 * A failure is reported to the back end. */
void *screen_create(size_t size, struct backend *backend, const struct screen_ops *ops,
		    const char *name);
void screen_destroy(struct screen *screen);
/* Tells the listener of new buffers, as `added` or `changed`. */
void screen_announce(struct screen *screen, const struct screen_format *format);
/* Tells the listener that it is gone, until it is announced again. */
void screen_withdraw(struct screen *screen);
/* Keeps frames coming, at the rate that the options allow, if the power is on. If it is off, sees
 * to the black frame. */
void screen_start(struct screen *screen);
/* Forgets any frame that is on its way. */
void screen_stop(struct screen *screen);
/* Stops the screen after a fault. Unlike a pause, that misses the frames until it starts again. */
void screen_drop_frame(struct screen *screen);
/* `vblank` is the time of the one at which the flip completed, or 0 if the driver has none. */
void screen_flipped(struct screen *screen, int64_t vblank);
/* Adds to the screen's `degraded`. */
void screen_degrade(struct screen *screen, const char *format, ...) PRINTF(2, 3);

void surface_crop(struct surface *surface, struct rect area);
void surface_clear(const struct surface *surface);
bool wish_equal(const struct output_wish *a, const struct output_wish *b);
