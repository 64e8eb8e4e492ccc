/* Objects that are kept clear of flakes, effects and fallen snow. */
#pragma once

#include "loader/builder.h"

void keep_shape_clear(struct builder *builder, const struct object *object, struct mask shape);
/* For an ornament: whatever it has painted, since the backdrop was like `before`. */
void keep_changes_clear(struct builder *builder, struct image before);
/* The mask as the alpha of a sprite that is drawn at (0, 0) of the buffer, and lies within it. */
struct sprite pack_stencil(struct builder *builder, struct mask mask);
/* Packs the clearings, and their hideouts. */
void pack_clearings(struct builder *builder);
