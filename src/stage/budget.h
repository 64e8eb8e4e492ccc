/*
 * What a stage may cost the display. The loader refuses a scene that passes these, and the
 * display a stage. They grow with the screen, so a scene that suits one size suits the others.
 */
#pragma once

#include "stage/words.h"

enum { MAX_SHEET_SPRITES = 8192 };

/* Bytes for sprites: MAX_SPRITE_SCREENS, or an eighth of the machine's memory if that is less. */
uint64_t budget_sprite_bytes(struct view view);
/* For a whole stage. */
uint64_t budget_stage_bytes(struct view view);
/* The pixels of so many screens. None counts as smaller than 1920x1080, or squarer than 16:9. */
uint64_t budget_pixels(struct view view, int screens);

/* What it costs to draw a sprite, in pixels. */
static inline uint64_t sprite_cost(struct sprite sprite)
{
	return (uint64_t)sprite_stride(imax(sprite.width, 1)) * sprite.height;
}

/* That of its dearest sprite. Its offsets count from `base`. */
uint64_t sheet_cost(const void *base, struct sheet sheet);
/* In pixels, at most, for one frame. */
uint64_t live_text_cost(const void *base, const struct live_text *text);
