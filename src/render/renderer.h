/* Draws a simulation into the buffers of planes, writing only the lines that each has wrong. */
#pragma once

#include "render/compose.h"
#include "sim/sim.h"

struct renderer;

/* The simulation must outlive it, and have no other renderer. It takes over what it can from the
 * `old` one, whose simulation must still exist; unless that fails, `old` is then only fit to be
 * destroyed. */
struct renderer *renderer_create(const struct sim *sim, struct renderer *old);
void renderer_destroy(struct renderer *renderer);

/* `part` is how far the moment is from the tick before last to the last. Adds to `written`. */
void renderer_paint(struct renderer *renderer, float part, struct frame *frame, uint64_t *written);
/* Draws the whole of some layers. The planes' buffers are none the worse for it. */
void renderer_paint_whole(struct renderer *renderer, float part, unsigned layers,
			  const struct surface *surface);
