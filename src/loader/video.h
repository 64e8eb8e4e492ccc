/*
 * A scene on a video is painted as on a still of its first frame, which is what shows until the
 * video plays. Meanwhile the builder notes how much of that still shows through; the rest of the
 * backdrop is the foreground.
 */
#pragma once

#include "loader/builder.h"

/* Once the background has been drawn at `place`. */
void video_begin(struct builder *builder, const struct picture *picture, struct box place);
/* Once all is painted. Does nothing without a video. */
bool video_pack(struct builder *builder);
