/* The soft shadow that a shape drops. */
#pragma once

#include "loader/builder.h"

/* `font_size` is in pixels; 0 unless the shape is words. */
struct field shadow_cast(const struct builder *builder, struct mask mask, float font_size);
/* The most pixels by which one reaches beyond its shape. */
int shadow_reach(const struct builder *builder);
