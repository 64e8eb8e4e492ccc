/* Learns when a list of offers, a picture that stands for a scene, or a folder of those has been
 * saved. A child looks at them, so that a slow disk or share holds up no frame. */
#pragma once

#include "base/child.h"
#include "daemon/catalogue.h"

#define WATCHER_COMMAND "watch-files"

struct watcher {
	/* The caller fills in these, and zeroes the rest. */
	void (*saved)(void *data);
	void *data;

	struct file_list files;
	struct child *child;
	char news;
};

/* Watches the files of all the catalogue's scenes. Whatever has changed from `since`, on the
 * real-time clock, counts as saved. */
void watcher_follow(struct watcher *watcher, sd_event *loop, const struct catalogue *catalogue,
		    time_t since);
void watcher_finish(struct watcher *watcher);
/* Whether any of a scene's files is watched. */
bool watcher_covers(const struct scene_record *record);
/* The child. It returns only on failure. */
bool watcher_serve(time_t since);
