/* Page flips: of one output, or of several together where the driver would make them wait in turn.
 */
#pragma once

#include "output/kms/state.h"

/* Flips to the screen's frame, at once or as soon as the output's partners have theirs. A failure
 * stops the screen. */
void flip_submit(struct kms_output *output);
/* Flips those of the card's outputs that are waiting for a partner. */
void flip_flush(struct card *card);
/* Has the next frame sent as a modeset. */
void flip_failed(struct kms_output *output, const char *why);
