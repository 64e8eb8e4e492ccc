/* A new Wi-Fi network is kept only once it works. */
#pragma once

#include "system/store.h"

/* Changes nothing yet. Fails while another is being tried. */
bool trial_begin(const struct network *network, struct problem *problem);
/* Joins it and keeps it or, after so many seconds, goes back to the one that is kept. Returns
 * whether it is kept. */
bool trial_run(const struct network *network, int seconds);
/* The name of the one that any process is trying, for the caller to free; or NULL. */
char *trial_name(void);
/* Why the last one failed, for the caller to free; or NULL. */
char *trial_problem(void);
