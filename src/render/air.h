/* The air layer: where everything that moves is, between two ticks. */
#pragma once

#include "render/stamps.h"
#include "sim/sim.h"

/* The most stamps that air_stamp() adds. */
size_t air_capacity(const struct stage *stage);
/* Fills `stamps` with the air as it is `part` of the way from the tick before last to the last,
 * and adds the lines that they cover to `covered`. */
KERNEL_DECLARE(air_stamp, const struct sim *sim, float part, struct stamps *stamps,
	       struct damage covered);
