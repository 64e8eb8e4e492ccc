/* What the settings ask of a back end and of its screens. */
#pragma once

#include <stdbool.h>

#include "base/view.h"

enum backend_kind {
	BACKEND_AUTO, /* KMS; fbdev while there is a frame buffer but no display card */
	BACKEND_DRM,
	BACKEND_FBDEV,
	BACKEND_HEADLESS,
};

struct margins {
	int top, right, bottom, left; /* buffer pixels, left black */
};

/* How a screen should be driven. What cannot be had is logged, and the nearest thing used. */
struct output_config {
	int width, height; /* 0: the preferred mode, or 1080p if that is larger */
	int refresh_hz;    /* 0: nearest to 60 */
	int planes;        /* at most; 1 or more */
	int bits;          /* 32, 16, or 0 for the driver's preference */
	struct margins margins;
	/* The part of the picture that the upper plane has to show; zeroed for all of it. The plane
	 * is either cut to just that, where it is within the picture, or left whole. */
	struct rect overlay;
};

/* What becomes of the screens while the power is off. */
enum when_closed {
	WHEN_CLOSED_AUTO,  /* a built-in panel is off; any other is black, and its TV in standby */
	WHEN_CLOSED_OFF,   /* no signal, and TVs in standby */
	WHEN_CLOSED_BLACK, /* a black picture, and TVs left on */
};

struct backend_options {
	enum backend_kind kind;
	int headless_count; /* how many screens that back end has; 1080p unless configured otherwise
			     */
	int max_frame_rate; /* frames follow every nth vblank, so as to stay within this */
	bool console_switching; /* whether an administrator may switch to another console */
	bool cec;               /* whether TVs are switched on and off over HDMI-CEC */
	enum when_closed when_closed;
};
