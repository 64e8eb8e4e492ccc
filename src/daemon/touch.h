/* Takes swipes from the input devices to the snow of the right screen. */
#pragma once

#include "daemon/panes.h"
#include "input/swipe.h"

/* Whether a screen that takes touch is showing a picture. */
bool touch_is_wanted(const struct panes *panes);
void touch_apply(const struct panes *panes, const struct swipe *swipe);
