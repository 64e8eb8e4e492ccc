#pragma once

#include "settings/settings.h"

struct daemon_options {
	const char *settings_path, *socket_path; /* NULL for the usual ones */
	const char *state_folder;                /* NULL for none */
	struct overrides overrides;
	uint64_t seed;
	/* Without one that the user gave, head starts are always alike, so that they can be cached.
	 */
	uint64_t head_start_seed;
};

/* Runs until SIGTERM or SIGINT. False, with the cause logged, if it cannot run at all; a broken
 * file or a missing screen is no such cause. */
bool daemon_run(const struct daemon_options *options);
