/* What the parts of stage_validate() share. */
#pragma once

#include "stage/budget.h"

/* False for NaN. */
static inline bool within(float value, float least, float most)
{
	return value >= least && value <= most;
}

/* No array may overlap the struct itself, whose `warnings` are written later. */
static inline bool holds_with_tail(const struct stage *stage, uint32_t at, uint64_t count,
				   size_t each)
{
	return at % sizeof(uint32_t) == 0 && (count == 0 || at >= sizeof(*stage)) &&
	       at + count * each <= stage->header.size;
}

static inline bool holds(const struct stage *stage, uint32_t at, uint64_t count, size_t each)
{
	return holds_with_tail(stage, at, count, each) &&
	       at + count * each <= stage->header.size - stage->tail;
}

static inline bool holds_span(const struct stage *stage, struct span span, uint32_t most,
			      size_t each)
{
	return span.count <= most && holds(stage, span.at, span.count, each);
}

static inline bool check_sprite(const struct stage *stage, struct sprite sprite, int side)
{
	return sprite.width <= side && sprite.height <= side &&
	       holds(stage, sprite.pixels, (uint64_t)sprite_stride(sprite.width) * sprite.height,
		     sizeof(uint32_t));
}

/* For one that is read in vectors from any of its pixels. */
static inline bool check_overrun(const struct stage *stage, struct sprite sprite)
{
	return sprite_cost(sprite) == 0 ||
	       holds(stage, sprite.pixels, sprite_cost(sprite) + SPRITE_ALIGN, sizeof(uint32_t));
}

/* validate_words.c */
bool check_live_texts(const struct stage *stage);
