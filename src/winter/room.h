/* The lit room behind a window. */
#pragma once

#include "winter/easel.h"

struct lit_window {
	int index;        /* in the map */
	struct rect area; /* pixels */
	float strength, hue;
};

/* `flicker` is as large as the part of the window that is on the easel, or has no pixels. */
void paint_room(struct easel *easel, struct lit_window window, struct image flicker);
