/* Frames on their way to a video or an animated picture, through ffmpeg. */
#pragma once

#include <stdint.h>

#include "base/atomic_file.h"
#include "base/child.h"

struct animation {
	sd_event *loop;
	struct child *encoder;
	int pipe;
	struct atomic_file atomic;
	size_t frame_bytes;
};

/* Frames a second for the kind of file that `path` names; 0 if that is no animation. */
int animation_rate(const char *path);
bool animation_begin(struct animation *animation, const char *path, int width, int height,
		     struct problem *problem);
/* False if the encoder has given up; animation_end() then says so. */
bool animation_add(struct animation *animation, const uint32_t *pixels);
/* Keeps the file if it is `complete` and the encoder agrees. */
bool animation_end(struct animation *animation, bool complete, struct problem *problem);
