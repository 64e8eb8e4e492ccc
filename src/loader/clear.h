/* Objects that are kept clear of flakes, effects and fallen snow. */
#pragma once

#include "loader/builder.h"

void keep_shape_clear(struct builder *builder, const struct object *object, struct mask shape);
/* For an ornament: whatever it has painted, since the backdrop was like `before`. */
void keep_changes_clear(struct builder *builder, struct image before);
/* Packs the clearings, and their hideouts. */
void pack_clearings(struct builder *builder);
