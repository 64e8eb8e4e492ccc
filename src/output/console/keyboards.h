/* Keeps typed keys from the login prompt when no console can be had, by grabbing the keyboards.
 * The kernel ends the grabs if the process dies. */
#pragma once

#include "output/devices.h"

struct keyboards {
	bool quit_on_ctrl_c;
	bool ctrl_down;
	sd_event_source *sources[MAX_DEVICES];
};

/* Grabs those that are not grabbed yet. False if some input device may not be opened. */
bool keyboards_grab(struct keyboards *keyboards, sd_event *loop);
void keyboards_release(struct keyboards *keyboards);
