/* Puts layers together, line by line, and writes them to a surface. */
#pragma once

#include "render/composition.h"

/* Writes whole lines, from the top down, and never reads the surface, which must hold all that are
 * dirty. Adds to `written` in bytes. */
KERNEL_DECLARE(compose, const struct composition *job, const struct surface *surface,
	       uint64_t *written);
