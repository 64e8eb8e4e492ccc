/* The frames of a video or an animation. Times are microseconds. Problems complete a sentence that
 * begins with the file. */
#pragma once

#include <libavutil/frame.h>

#include "base/problem.h"

struct clip {
	/* Gives the next frame, or false: with `ended` set if that is all, and else a problem. */
	bool (*next)(struct clip *clip, struct problem *problem);
	bool looping; /* set before the first frame: the last is followed by the first */
	bool ended;

	AVFrame *frame;
	int64_t time, duration; /* of that frame; the time goes on rising from loop to loop */

	bool flipped; /* top to bottom, before it is turned */
	int rotation; /* clockwise, to be upright */
	AVRational pixel_shape;
};

/* A process opens one clip, and ends with it. Frames before `from` may be left out. */
struct clip *movie_open(const char *path, bool hardware, int64_t from, struct problem *problem);
struct clip *webp_open(const char *path, struct problem *problem);

#define CLIP_DAMAGED "is damaged or cut short (%s); copy or export it again"
#define CLIP_TOO_LARGE \
	"has %d x %d pixels, past the limit of %d on a side for a video; scale it down"
