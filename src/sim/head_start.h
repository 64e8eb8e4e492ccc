/* The snow that a stage's head start leaves, in a time that does not depend on its length. */
#pragma once

#include "sim/world.h"

/* Snows on a world that has no snow yet, and is only fit to be read afterwards. Returns false
 * when memory has run out. */
bool head_start_snow(struct world *world);
