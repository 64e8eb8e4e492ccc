#pragma once

#include "stage/stage.h"

/* How bright it is, up to FULL_GAIN. */
int glow_gain(const struct glow *glow, uint64_t tick);
