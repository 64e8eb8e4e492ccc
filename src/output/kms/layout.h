/* Finds the best layout that a head's card has the memory, planes and bandwidth for. */
#pragma once

#include "output/kms/head.h"

/* Tries the head's rung and those below it, and announces the first that works. Having none left
 * withdraws the screen; any other failure only stops it. */
int layout_fit(struct head *head);
/* These three leave the head to be fitted: from the top, with its present mode, or a rung down. */
void layout_restart(struct head *head);
void layout_restart_planes(struct head *head);
void layout_step_down(struct head *head, int refusal);
/* Whether the head has fallen back on another mode or depth. */
bool layout_is_reduced(const struct head *head);
/* Whether the head can keep its mode and rung, given these choices instead of its own. */
bool layout_survives(const struct head *head, const struct mode_choices *choices);
/* Whether an error says that the layout asks too much, and not that the card is busy or gone. */
bool layout_refused(int error);
void layout_free_overlay(struct head *head);
void layout_free(struct head *head);
