/* When one screen's frames are due. Times are monotonic nanoseconds; it reads no clock itself. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct frame_scheduler {
	int64_t period;       /* of the screen's refresh */
	int least_step, step; /* refreshes to a frame: as the limit allows, and as it is now */
	int64_t due;          /* when the latest frame is to be seen, or was */
	uint64_t missed;
	bool running, in_phase;

	/* The spell of frames that is being judged. */
	int64_t spell_start;
	int frames, late_frames, costly_frames;
	int easy_spells, patience; /* had in a row, and needed in order to speed up */
	int64_t sped_up_at;
	int step_before_fade; /* 0 outside one */
};

/* `scheduler` starts zeroed. Changes nothing if the rates come to the same as before. */
void scheduler_set_rate(struct frame_scheduler *scheduler, int refresh_mhz, int max_frame_rate);
/* Takes the rate of another, and leaves the judging to it for as long as this is called each frame.
 */
void scheduler_follow(struct frame_scheduler *scheduler, const struct frame_scheduler *leader);
/* What a fade does to the rate ends with it. */
void scheduler_set_fading(struct frame_scheduler *scheduler, bool fading);
/* The gap before the next frame is meant, and misses nothing. */
void scheduler_pause(struct frame_scheduler *scheduler);
/* Begins a frame, and returns when it is to be seen. */
int64_t scheduler_begin(struct frame_scheduler *scheduler, int64_t now);
/* The earliest time to hand that frame over, lest it be seen a vblank too soon. */
int64_t scheduler_release_time(const struct frame_scheduler *scheduler);
/* It reached the screen at `at`, which may be a vblank's time, and took `cost` to make. Returns
 * when to begin the next, which after a vblank is at once: 0. */
int64_t scheduler_end(struct frame_scheduler *scheduler, int64_t at, bool vblank, int64_t cost);
