/* Turns a clip's frames into pixels for a screen: cropped, scaled, turned, and in its colours. */
#pragma once

#include <libswscale/swscale.h>

#include "base/view.h"
#include "video/clip.h"

/* It begins zeroed but for the first three, and lasts as long as the process. */
struct converter {
	struct view view;
	struct rect place; /* upright: where all of the clip lies */
	bool bytes;        /* red, green, blue and alpha, in place of ARGB words */

	struct SwsContext *scaler;
	uint32_t *unturned;
	int primaries, transfer; /* that `colours` is for */
	void *colours;           /* NULL if they are the screen's */
};

/* Fills the part of `pixels` that the clip covers, and may spoil a line beyond each row of that.
 * The stride is in pixels, and whole lines. Alpha is not multiplied in. */
bool converter_run(struct converter *converter, const struct clip *clip, uint32_t *pixels,
		   int stride, struct problem *problem);
