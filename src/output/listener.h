/* What a back end asks of, and tells, whoever draws. It is called only from the event loop. */
#pragma once

#include <stdint.h>

#include "base/output_config.h"
#include "base/surface.h"

struct output;

struct backend_listener {
	/* Whether a screen of that name would be lit, if one were connected. Changes nothing. */
	bool (*uses)(void *data, const char *name);
	/* Whether to light a connected screen, and how. Asked again by backend_rescan(). */
	bool (*configure)(void *data, const char *name, struct output_config *config);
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
