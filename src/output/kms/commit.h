/* Puts an output's layout on the screen, with atomic commits or the calls that came before them. */
#pragma once

#include "output/kms/state.h"

/* Whether the driver would take it, beside the card's other outputs. Legacy drivers cannot tell. */
int commit_test(const struct kms_output *output);
/* Sets the whole state, and returns when the screen's frame is on it. A mode that is set already
 * does not blink. */
int commit_modeset(struct kms_output *output);
/* Returns at once. An event that carries `number` follows for each output. Legacy cards take one.
 */
int commit_flip(struct kms_output *const *outputs, int count, uint64_t number);
int commit_power_down(const struct kms_output *output);
