/* Damage as rectangles, for drivers that copy only those. */
#pragma once

#include "base/surface.h"
#include "render/damage.h"

/* Sets the frame's clips to cover the lines that are in either. */
void clips_find(struct plane_frame *frame, struct view view, struct damage one,
		struct damage other);
