/* What snowpane-input sends to the daemon. */
#pragma once

#include <stdbool.h>

#include "base/view.h"

/*
 * A finger, pen or mouse has moved. Points are fractions of the whole panel as it is scanned out,
 * after any calibration. A mouse does not know where it is: its `to` is how far it went, in pixels
 * as the viewer sees them.
 */
struct swipe {
	char screen[32]; /* the connector that udev ties the device to (WL_OUTPUT), or empty */
	struct point from, to;
	bool relative, pressed;
};
