/* What passes between the code that draws and the code that displays. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/view.h"

enum {
	MAX_PLANES = 2,  /* the picture, and fallen snow above it */
	MAX_BUFFERS = 2, /* of one plane */
	MAX_CLIPS = 256, /* as many as the kernel takes in one DIRTYFB call */
};

enum pixel_format {
	PIXEL_ARGB8888, /* premultiplied; serves for XRGB8888 too */
	PIXEL_ABGR8888,
	PIXEL_RGB565,
};

/* Memory to draw into. It may be uncached: it is never read. */
struct surface {
	void *pixels;
	size_t pitch; /* bytes from a row to the next */
	int width, height;
	enum pixel_format format;
	int x, y; /* of its corner in the picture; only an upper plane may show less than all of it
		   */
};

static inline struct rect surface_area(const struct surface *surface)
{
	return (struct rect){ surface->x, surface->y, surface->width, surface->height };
}

static inline size_t pixel_size(enum pixel_format format)
{
	return format == PIXEL_RGB565 ? 2 : 4;
}

static inline void surface_clear(const struct surface *surface)
{
	for (int y = 0; y < surface->height; y++)
		memset((char *)surface->pixels + y * surface->pitch, 0,
		       surface->width * pixel_size(surface->format));
}

/* One plane's part in one frame. The output fills in the first half, the painter the second. */
struct plane_frame {
	struct surface surface;
	int buffer; /* which of the plane's buffers that is, below MAX_BUFFERS */
	bool wants_clips;

	/* False if the plane looks as it did in the last frame: `surface` is then untouched, and
	 * must not be flipped to. Always true for the lowest plane. */
	bool painted;
	/* With `wants_clips`, covers all that differs from the plane's last painted frame, in the
	 * picture's coordinates. */
	int clip_count;
	struct rect clips[MAX_CLIPS];
};

struct frame {
	/* Whether the buffers hold anything but what earlier frames of this painter left there. */
	bool fresh;
	bool fading; /* set by the painter: frames cost more than they soon will */
	int plane_count;
	struct plane_frame planes[MAX_PLANES]; /* from the bottom */
};
