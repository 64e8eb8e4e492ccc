/*
 * Screens. A back end finds them, keeps them lit through every fault, and asks for frames.
 * Its listener is called only from the event loop, never from within a call made here.
 */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <systemd/sd-event.h>

#include "base/output_config.h"
#include "base/problem.h"
#include "base/surface.h"

/* A lit screen. Read-only outside the back end. */
struct output {
	char name[32]; /* "HDMI-A-1", "fb0", "HEADLESS-1" */
	int mode_width, mode_height, refresh_mhz;
	struct rect area;   /* the mode less the margins; the surfaces of frames are this size */
	int panel_rotation; /* the view.rotation that its `panel orientation` calls for */
	int plane_count;
	uint64_t frames, missed_frames; /* displayed, and due but not displayed in time */
	int frame_rate_mhz;             /* being aimed at now */
	bool slowed;                    /* that is below the limit because frames took too long */
	void *data;                     /* the listener's */
};

struct backend_listener {
	/* Whether a screen of that name would be lit, if one were connected. Changes nothing. */
	bool (*uses)(void *data, const char *name);
	/* Whether to light a connected screen, and how. Asked again by backend_rescan(). */
	bool (*wish)(void *data, const char *name, struct output_wish *wish);
	/* The screen has its mode and buffers. It shows what it did until the first frame. */
	void (*added)(void *data, struct output *output);
	/* Its mode, area or planes are new. The next frame is `fresh`. */
	void (*changed)(void *data, struct output *output);
	/* Unplugged, or lost to another console or master. `output` is freed afterwards. */
	void (*removed)(void *data, struct output *output);
	/* Paint `frame`, to be seen at `when` (monotonic nanoseconds, evenly spaced). Returning
	 * false, with nothing painted, stops the frames until output_wake(). */
	bool (*paint)(void *data, struct output *output, struct frame *frame, int64_t when);
	/* The first frame since `added` is on the screen. */
	void (*shown)(void *data, struct output *output);
};

/* The strings last until the event loop goes on. */
struct tv_status {
	const char *adapter; /* "/dev/cec0" */
	const char *screen;  /* empty if the adapter does not tell */
	const char *state;   /* "on", "standby" and the others of docs/screens.md */
};

struct backend;

/* Succeeds with no screen in sight, and waits for one. */
struct backend *backend_create(sd_event *loop, const struct backend_options *options,
			       const struct backend_listener *listener, void *data,
			       struct problem *problem);
/* Gives the console back. Calls no listener. */
void backend_destroy(struct backend *backend);
/* Takes new options, the kind aside, and asks for the wishes again. A screen whose wish is the
 * same is not disturbed, and one that only gains or loses a plane does not blink. */
void backend_rescan(struct backend *backend, const struct backend_options *options);
/* Off: the screens stay added, but are dark as `when_closed` says, and nothing wakes the process
 * for them. */
void backend_set_power(struct backend *backend, bool on);
/* Why no screen is lit, or another lasting fault, for `status`; empty if all is well. */
const char *backend_trouble(const struct backend *backend);
/* The TV on each CEC adapter that is in use, from 0; false after the last. */
bool backend_tv(const struct backend *backend, int index, struct tv_status *status);
/* False while another console or master has the screen, so that input is not meant for us. */
bool backend_in_front(const struct backend *backend);
/* Resumes frames after `paint` returned false. Harmless at any other time. */
void output_wake(struct output *output);

/* Lists cards, connectors and modes. False if there is no display at all. */
bool outputs_list(FILE *to);
