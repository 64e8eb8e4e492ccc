/* Page flips: of one head, or of several together where the driver would make them wait in turn. */
#pragma once

#include "output/kms/head.h"

/* Flips to the screen's frame, at once or as soon as the head's partners have theirs. A failure
 * stops the screen. */
void flip_submit(struct head *head);
/* Flips those of the card's heads that are waiting for a partner. */
void flip_flush(struct card *card);
/* Has the next frame sent as a modeset. */
void flip_failed(struct head *head, const char *why);
