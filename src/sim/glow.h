#pragma once

#include "stage/stage.h"

/* How bright a glow with the seed `n` is, up to FULL_GAIN. */
int glow_gain(enum glow_kind kind, uint32_t n, uint64_t tick);
