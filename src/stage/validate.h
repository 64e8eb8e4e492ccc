/* The loader is not trusted. All that sim, render and player rely on in a stage is checked here. */
#pragma once

#include "stage/stage.h"

/* Whether a stage of `header.size` bytes, at least a struct stage, is safe to use on that view.
 * The problem names the part that is wrong. It reads no pixels. */
bool stage_validate(const struct stage *stage, struct view view, struct problem *problem);
