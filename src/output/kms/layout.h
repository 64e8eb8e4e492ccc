/* Finds the best layout that an output's card has the memory, planes and bandwidth for. */
#pragma once

#include "output/kms/state.h"

/* Tries the output's rung and those below it, and announces the first that works. Having none left
 * withdraws the screen; any other failure only stops it. */
int layout_fit(struct kms_output *output);
/* These three leave the output to be fitted: from the top, with its present mode, or a rung down.
 */
void layout_restart(struct kms_output *output);
void layout_restart_planes(struct kms_output *output);
void layout_step_down(struct kms_output *output, int refusal);
/* Whether the output has fallen back on another mode or depth. */
bool layout_is_reduced(const struct kms_output *output);
/* Whether the output can keep its mode and rung, given these choices instead of its own. */
bool layout_survives(const struct kms_output *output, const struct mode_choices *choices);
/* Whether an error says that the layout asks too much, and not that the card is busy or gone. */
bool layout_refused(int error);
/* For when a frame of one plane has reached the screen. */
void layout_retire_overlay(struct kms_output *output);
void layout_free(struct kms_output *output);
