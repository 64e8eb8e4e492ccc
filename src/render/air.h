/* The air layer: where everything that moves is, between two ticks. */
#pragma once

#include "render/stamps.h"
#include "sim/sim.h"

/* The most stamps that air_stamp() adds. */
size_t air_capacity(const struct stage *stage);
/* The most of those that belong to effects. */
size_t air_effects_capacity(const struct stage *stage);
/* Fills `stamps` with the air as it is `part` of the way from the tick before last to the last,
 * and adds the lines that they cover to `covered`. Effects that are kept clear go to `foremost`. */
KERNEL_DECLARE(air_stamp, const struct sim *sim, float part, struct stamps *stamps,
	       struct stamps *foremost, struct damage covered);
