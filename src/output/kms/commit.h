/* Puts a head's layout on the screen, with atomic commits or the calls that came before them. */
#pragma once

#include "output/kms/head.h"

/* Whether the driver would take it, beside the card's other heads. Legacy drivers cannot tell. */
int commit_test(const struct head *head);
/* Sets the whole state, and returns when the screen's frame is on it. A mode that is set already
 * does not blink. */
int commit_modeset(struct head *head);
/* Returns at once. An event that carries `number` follows for each head. Legacy cards take one. */
int commit_flip(struct head *const *heads, int count, uint64_t number);
int commit_power_down(const struct head *head);
