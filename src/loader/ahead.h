/* Draws a scene's plain drawings on a second thread, while the objects before them are painted.
 * A stage is the same whichever thread drew what. */
#pragma once

#include "loader/ink.h"

/* Once the background is painted. NULL if there is nothing to draw, or no thread to be had. */
struct ahead *ahead_create(const struct builder *builder);
void ahead_destroy(struct ahead *ahead);
/* As ink_draw(), for each of the scene's shapes and crossings in turn. */
bool ahead_take(struct ink *ink, struct builder *builder, const struct object *object);
