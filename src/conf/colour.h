/* Colours, as users write them: "#fc0", "#ffcc00", "#ffcc0080", "gold", "Dark Red". */
#pragma once

#include <stdint.h>

#include "base/problem.h"

/* Gives 0xAARRGGBB, not premultiplied. The problem has no origin. */
bool colour_parse(const char *text, uint32_t *colour, struct problem *problem);
