/*
 * How the picture lies in a buffer. "Upright" coordinates are as the viewer sees the picture,
 * "buffer" coordinates as it is scanned out. Both are pixels from the top left corner.
 */
#pragma once

#include <stdbool.h>

#include "base/problem.h"

struct point {
	float x, y;
};

struct rect {
	int x, y, width, height;
};

struct view {
	int width, height; /* of the buffer */
	int rotation;      /* 0, 90, 180 or 270: how far the picture is turned clockwise in it */
};

static inline int view_upright_width(struct view view)
{
	return view.rotation % 180 ? view.height : view.width;
}

static inline int view_upright_height(struct view view)
{
	return view.rotation % 180 ? view.width : view.height;
}

/* Whether the size is within base/bounds.h. */
bool view_check(struct view view, struct problem *problem);
struct point view_to_buffer(struct view view, struct point upright);
struct point view_to_upright(struct view view, struct point buffer);
struct rect view_rect_to_buffer(struct view view, struct rect upright);
struct rect view_rect_to_upright(struct view view, struct rect buffer);

/* Turns an upright image of `width` x `height` clockwise into `to`. Strides are in pixels. */
void rotate_pixels(uint32_t *to, int to_stride, const uint32_t *from, int from_stride, int width,
		   int height, int rotation);

/* What the two share; width and height are 0 where that is nothing. */
static inline struct rect rect_intersect(struct rect a, struct rect b)
{
	int x = imax(a.x, b.x), y = imax(a.y, b.y);
	int width = imin(a.x + a.width, b.x + b.width) - x;
	int height = imin(a.y + a.height, b.y + b.height) - y;
	return width > 0 && height > 0 ? (struct rect){ x, y, width, height } : (struct rect){ 0 };
}

/* Whether all of `inner`, which may be nothing, is within `outer`. */
static inline bool rect_contains(struct rect outer, struct rect inner)
{
	struct rect shared = rect_intersect(outer, inner);
	return shared.width * shared.height == inner.width * inner.height;
}

static inline bool rect_equal(struct rect a, struct rect b)
{
	return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline struct rect rect_move(struct rect rect, int across, int down)
{
	return (struct rect){ rect.x + across, rect.y + down, rect.width, rect.height };
}

static inline struct rect rect_grow(struct rect rect, int by)
{
	return (struct rect){ rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by };
}

/* The least that holds both. One whose width is 0 counts for nothing. */
static inline struct rect rect_union(struct rect a, struct rect b)
{
	if (a.width == 0 || b.width == 0)
		return a.width ? a : b;
	int x = imin(a.x, b.x), y = imin(a.y, b.y);
	return (struct rect){ x, y, imax(a.x + a.width, b.x + b.width) - x,
			      imax(a.y + a.height, b.y + b.height) - y };
}
