/* Snow that lies flat is painted into the backdrop. The builder's `thaw` tells how to take it off.
 */
#pragma once

#include "loader/builder.h"

/* Paints a winter picture over its area of the backdrop. */
void blanket_lay_winter(struct builder *builder, const struct winter *winter);
/* Lays a blanket on what the backdrop shows within a shape; or, for a soft one, frosts it. */
void blanket_lay_zone(struct builder *builder, const struct object *object, struct mask mask);
