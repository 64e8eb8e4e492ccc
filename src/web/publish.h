/* Puts scenes and settings into the window, all of them or none. */
#pragma once

#include "web/draft.h"

struct publication {
	GPtrArray *scenes;  /* their drafts, whose texts are published */
	GPtrArray *folders; /* NULL, or for each scene a folder to take the place of its own */
	struct draft *settings;
	const char *settings_text; /* NULL to leave them, but for `shown` */
	guint shown; /* how many of the scenes, from the first, become what the settings show */
	bool taken;  /* set if the daemon is running, and has it */
};

/* The drafts are saved only after a success. */
bool publish(struct publication *publication, struct refusal *refusal);
