/* One stage's video, decoded by a child. If that dies or sticks, its last frame stays, and it is
 * started again. Times are nanoseconds. */
#pragma once

#include <systemd/sd-event.h>

#include "stage/stage.h"

struct video;

/* It begins `from` that far in. NULL when memory has run out. */
struct video *video_create(sd_event *loop, const struct stage *stage, int64_t from);
void video_destroy(struct video *video);
/* Whether that stage would show the same frames. */
bool video_suits(const struct video *video, const struct stage *stage);

/* Moves on, as far as the decoder has come, and never waits. If the display has been `late`, new
 * frames are taken less often for a while. */
void video_advance(struct video *video, int64_t passed, bool late);
/* Moves on exactly so far, running the loop until the frame is there. False if none will come. */
bool video_await(struct video *video, int64_t passed);
/* Rows of whole lines, which stay as they are until it next moves on. NULL before the first. */
const uint32_t *video_frame(const struct video *video);
/* Empty while all is well. */
const char *video_problem(const struct video *video);
