#pragma once

#include "daemon/pane.h"

/* Chooses what the pane shows, and sets its `wanted` and `ahead`. Returns when it next needs to,
 * `limit` at the latest: when the screens next go on or off, if that is soon. */
time_t choice_review(struct pane *pane, time_t now, time_t limit);
