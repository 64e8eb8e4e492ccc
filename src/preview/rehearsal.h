/* A scene that is being edited: its last good player, and what is wrong with the file now. */
#pragma once

#include <limits.h>

#include "base/watch.h"
#include "loader_client/load.h"
#include "settings/proof.h"
#include "video_client/videos.h"

struct rehearsal {
	struct player *player; /* plain snowfall until the scene first loads */
	struct problem notice; /* why the last load failed, or else its warnings */
	bool failed;
	struct videos videos;

	struct proof proof;
	time_t ahead;
	struct problem settings_problem; /* empty unless they have been saved with a fault */
	char scene[PATH_MAX];            /* that the player has; empty until one has loaded */
	struct load_request request;     /* of the latest load, whose time may be yet to come */
	double fade;
	struct stage *waiting; /* for that time */
	sd_event *loop;
	struct load *load;
	struct file_list files; /* that it has read so far */
	int64_t began;
	struct watch watch;
	bool saved;
};

/* Loads it for the first time. A broken scene is no failure. Its clock runs so many seconds
 * `ahead`. */
bool rehearsal_init(struct rehearsal *rehearsal, struct proof_options source, time_t ahead,
		    struct view view, struct problem *problem);
void rehearsal_finish(struct rehearsal *rehearsal);
/* Loads it again in the background if it or the settings have been saved, or it is wanted in
 * another way than before, and shortly before it is due to change. Returns whether the player has a
 * new stage. */
bool rehearsal_update(struct rehearsal *rehearsal, struct view view, bool zones);
