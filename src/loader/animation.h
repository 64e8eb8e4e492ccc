/* A picture with frames. Each is a glow that is lit in its turn, so it is redrawn only when it
 * changes, and later objects cover it. */
#pragma once

#include "loader/builder.h"

/* For an object that has been drawn once. */
bool animation_plays(struct builder *builder, const struct object *object);
bool animation_add(struct builder *builder, const struct object *object);
