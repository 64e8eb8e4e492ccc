/*
 * The memory that a video's decoder shares with whatever shows it. The decoder works ahead, and
 * sleeps on `taken` while the ring is full. The frame that was taken last is on the screen, and is
 * left alone. Nothing that the decoder writes here is used as an index. Times are microseconds.
 */
#pragma once

#include <stdatomic.h>

#include "render/damage.h"

enum { RING_SLOTS = 3, RING_AHEAD = RING_SLOTS - 1, RING_HEADER_BYTES = 16 << 10 };

struct ring_job {
	char path[PATH_MAX];
	struct view view;
	struct video_look look;
	int64_t from; /* how far into the looping video to begin */
	bool hardware;
};

struct ring {
	struct ring_job job;
	_Atomic uint32_t made, taken; /* frames */
	_Atomic int64_t position;     /* the time that is being shown */
	int64_t times[RING_SLOTS];    /* when each is due */
	char failure[256];            /* completes a sentence that begins with the file */
};

_Static_assert(sizeof(struct ring) <= RING_HEADER_BYTES, "the frames follow the header");

/* A frame is rows of whole lines, and a row more for a converter to overrun. */
static inline size_t ring_frame_bytes(struct view view)
{
	return whole_lines_stride(view) * (view.height + 1) * sizeof(uint32_t);
}

static inline size_t ring_bytes(struct view view)
{
	return RING_HEADER_BYTES + RING_SLOTS * ring_frame_bytes(view);
}

static inline uint32_t *ring_frame(struct ring *ring, struct view view, uint32_t number)
{
	return (uint32_t *)((char *)ring + RING_HEADER_BYTES +
			    number % RING_SLOTS * ring_frame_bytes(view));
}
