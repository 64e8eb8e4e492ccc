/* Keeps a ring full. */
#pragma once

#include "video/clip.h"
#include "video_client/ring.h"

/* Returns only after a failure. */
void play(struct clip *clip, const struct ring_job *job, struct ring *ring,
	  struct problem *problem);
