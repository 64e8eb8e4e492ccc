/*
 * What the editor asks of the screens for a while: a notice in place of the scene, and a rotation
 * and margins on trial. Neither depends on the settings or is saved, and each ends by itself. The
 * screens are on meanwhile, whatever the hours.
 */
#pragma once

#include "daemon/pane.h"
#include "daemon/request.h"

/* Takes a request to turn or for a notice, in place of the last of its kind. */
void interlude_begin(struct context *context, const struct request *request);
void interlude_end(struct interlude *interlude);
/* Loads the notice for a pane, or takes it down. */
void interlude_review(struct pane *pane);
