/* Several whole pictures of one size, mixed on their way to a surface. */
#pragma once

#include "render/compose.h"

enum { MAX_FADED = 3 };

struct crossfade {
	int count;                          /* 2 or more */
	struct composition jobs[MAX_FADED]; /* each dirty all over */
	int gains[MAX_FADED];               /* they add up to FULL_GAIN */
};

/* As compose() does. */
KERNEL_DECLARE(crossfade, const struct crossfade *mix, const struct surface *surface,
	       uint64_t *written);
