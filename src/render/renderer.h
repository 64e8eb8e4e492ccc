/* Draws a simulation into the buffers of planes, writing only the lines that each has wrong. */
#pragma once

#include "render/compose.h"
#include "sim/sim.h"

struct renderer;

/* The simulation must outlive it, and have no other renderer. It copies what it can from the `old`
 * one, whose simulation must still exist. */
struct renderer *renderer_create(const struct sim *sim, struct renderer *old);
void renderer_destroy(struct renderer *renderer);

/* For a stage with a video; see render/footage.h. */
void renderer_show_video(struct renderer *renderer, const uint32_t *frame);
/* `part` is how far the moment is from the tick before last to the last. Adds to `written`. */
void renderer_paint(struct renderer *renderer, float part, struct frame *frame, uint64_t *written);
/* What an upper plane has to cover, or else fallen snow is drawn on the lowest. It is in whole
 * lines: the sides of a plane must be those of lines, or of the buffer. */
struct rect renderer_fallen_extent(const struct renderer *renderer);
/* For when something else paints the buffers. */
void renderer_forget(struct renderer *renderer);
/* Draws the whole of some layers. The planes' buffers are none the worse for it. */
void renderer_paint_whole(struct renderer *renderer, float part, unsigned layers,
			  const struct surface *surface);
/* The same, for the caller to compose before it next uses the renderer. */
struct composition renderer_plan_whole(struct renderer *renderer, float part, unsigned layers);
