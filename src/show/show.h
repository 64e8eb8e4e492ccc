/* A stage with its weather, in time: what `run`, `render` and `preview` all display. */
#pragma once

#include <stdint.h>

#include "base/surface.h"
#include "render/layer.h"
#include "stage/stage.h"

struct show;

/* These take the stage, even when they fail, which is only for lack of memory. */
struct show *show_create(struct stage *stage, uint64_t seed);
/* Keeps the snow that still has something to lie on, at any new size or rotation; the rest
 * falls. Buffers are repainted as needed. After a failure the old stage goes on. */
bool show_set_stage(struct show *show, struct stage *stage);
/* The same for another scene: if that has a head start, it takes the place of the old snow. */
bool show_change_scene(struct show *show, struct stage *stage);
void show_destroy(struct show *show);

const struct stage *show_stage(const struct show *show);
struct view show_view(const struct show *show);
/* 2, or 1 if no snow settles, so that a plane for it would stay empty. */
int show_planes_wanted(const struct show *show);
/* Ticks since the show was created, the head start aside. */
uint64_t show_ticks(const struct show *show);
/* Bytes written to surfaces by show_paint(). */
uint64_t show_bytes_written(const struct show *show);

/* Runs the ticks that are due by `now` (monotonic nanoseconds). It drops any backlog beyond a
 * fifth of a second. */
void show_advance(struct show *show, int64_t now);
/* Runs so many ticks, whatever the time. */
void show_skip(struct show *show, uint64_t ticks);

/* Brings the frame's buffers up to date. They must have the size of show_view(). A painted
 * frame that then is not displayed must be followed by a `fresh` one. Allocates nothing. */
void show_paint(struct show *show, struct frame *frame);
/* The whole of some layers (enum layer), upright and premultiplied, in memory for the caller to
 * free. NULL when memory has run out. */
uint32_t *show_snapshot(struct show *show, unsigned layers);

/* A finger moves, in buffer pixels. It stirs the flakes and, if `pressed`, brushes snow off.
 * Any coordinates and any number of calls are safe: a tick takes a bounded number of strokes. */
void show_touch(struct show *show, struct point from, struct point to, bool pressed);
/* Removes all fallen snow. */
void show_clear(struct show *show);
