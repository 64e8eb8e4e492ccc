/* A stage with its weather, in time: what `run`, `render` and `preview` all display. */
#pragma once

#include <stdint.h>

#include "base/surface.h"
#include "render/layer.h"
#include "stage/stage.h"

struct player;

/* These take the stage, even when they fail, which is only for lack of memory. */
struct player *player_create(struct stage *stage, uint64_t seed);
/* Keeps the snow that still has something to lie on, at any new size or rotation; the rest
 * falls. Buffers are repainted as needed. After a failure the old stage goes on. The picture takes
 * `fade` seconds to change, unless it has another view or looks the same. */
bool player_set_stage(struct player *player, struct stage *stage, double fade);
/* The same for another scene, which keeps nothing of the old one's weather. */
bool player_change_scene(struct player *player, struct stage *stage, double fade);
/* Fades in over what `old` shows, and destroys that player. */
void player_succeed(struct player *player, struct player *old, double fade);
bool player_is_fading(const struct player *player);
/* For when no more frames come to end it. */
void player_end_fade(struct player *player);
void player_destroy(struct player *player);

/* It is without its tail. */
const struct stage *player_stage(const struct player *player);
struct view player_view(const struct player *player);
/* 2, or 1 if no snow can lie, so that a plane for it would stay empty. */
int player_planes_wanted(const struct player *player);
/* The part of the buffer that the upper plane should show. A smaller one is left empty. It has room
 * for the earlier stages of this view too, so that a playlist needs no new buffers at each turn. */
struct rect player_overlay_wanted(const struct player *player);
/* Ticks since the player was created, the head start aside. */
uint64_t player_ticks(const struct player *player);
/* Bytes written to surfaces by player_paint(). */
uint64_t player_bytes_written(const struct player *player);

/* Runs the ticks that are due by `now` (monotonic nanoseconds). It drops any backlog beyond a
 * fifth of a second. */
void player_advance(struct player *player, int64_t now);
/* Says which second since 1970 clocks and countdowns are to show. Call it before each frame: a new
 * stage shows the moment that it was made for, and holds the day of that and the next. */
void player_set_clock(struct player *player, int64_t second);
/* Asks for the frame of each video that shows: rows of whole lines, at another address than the
 * last if it is new, which stay as they are until the next feed. For NULL, the first frame shows.
 */
typedef const uint32_t *player_frame_source(void *data, const struct stage *stage);
void player_feed(struct player *player, player_frame_source *source, void *data);
/* Runs so many ticks, whatever the time. */
void player_skip(struct player *player, uint64_t ticks);

/* Brings the frame's buffers up to date. The lowest must have the size of player_view(). A
 * painted frame that then is not displayed must be followed by a `fresh` one. Allocates nothing. */
void player_paint(struct player *player, struct frame *frame);
/* The whole of some layers (enum layer), upright and premultiplied, in memory for the caller to
 * free. NULL when memory has run out. */
uint32_t *player_snapshot(struct player *player, unsigned layers);

/* A finger moves, in buffer pixels. It stirs the flakes and, if `pressed`, brushes snow off.
 * Any coordinates and any number of calls are safe: a tick takes a bounded number of strokes. */
void player_touch(struct player *player, struct point from, struct point to, bool pressed);
/* Removes all fallen snow. */
void player_clear(struct player *player);
