/* Puts a head's layout on the screen, with atomic commits or the calls that came before them. */
#pragma once

#include "output/kms/head.h"

/* Whether the driver would take it, beside the card's other heads. Legacy drivers cannot tell. */
int commit_test(const struct head *head);
/* Sets the whole state, and returns when the frame is on the screen. A mode that is set already
 * does not blink. */
int commit_modeset(const struct head *head, const struct frame *frame);
/* Returns at once. The event that follows carries `head->flip`. */
int commit_flip(const struct head *head, const struct frame *frame);
int commit_power_down(const struct head *head);
