/* How a pane goes from one picture to the next, once choice.c has chosen. */
#pragma once

#include "daemon/pane.h"

/* Takes the delivery's stage, which fades in if the old one is being watched. False for lack of
 * memory, which the catalogue hears of. */
bool changeover_put_on(struct pane *pane, struct delivery delivery, time_t now);
/* Has snow fall while the pane's scene is down: `at_once`, or if that lasts. */
void changeover_review_snowfall(struct pane *pane, bool at_once, time_t now);
