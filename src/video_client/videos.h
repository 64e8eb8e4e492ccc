/* Keeps playing just those videos that a player shows: its scene's, and any that are fading out. */
#pragma once

#include "player/player.h"
#include "video_client/video.h"

enum { MAX_VIDEOS = 4 };

/* It begins zeroed, but for the first three. */
struct videos {
	sd_event *loop;
	bool exact;   /* wait for each frame, and drop none */
	int64_t from; /* how far in a video begins, in nanoseconds */

	struct video *playing[MAX_VIDEOS];
	int64_t time;    /* of the last feed */
	uint64_t missed; /* by then */
};

/* Gives the player its frames for `now`, as in player_advance(). It must come before each painting,
 * since the last one's frames may be gone. `missed` counts the display's missed frames. */
void videos_feed(struct videos *videos, struct player *player, int64_t now, uint64_t missed);
void videos_finish(struct videos *videos);
/* NULL while all is well. */
const char *videos_problem(const struct videos *videos);
