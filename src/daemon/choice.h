#pragma once

#include "daemon/pane.h"

/* Chooses what the pane shows, and sets its `wanted`. Returns when it next needs to, `limit` at the
 * latest. */
time_t choice_review(struct pane *pane, time_t now, time_t limit);
