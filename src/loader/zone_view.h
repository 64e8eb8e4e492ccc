/* Shows where the zones are, over a grid of the scene's coordinates. */
#pragma once

#include "loader/builder.h"

struct zone_view *zone_view_create(struct rect screen);
void zone_view_destroy(struct zone_view *view);
void zone_view_add(struct zone_view *view, enum zone_kind kind, struct mask mask);
void zone_view_paint(const struct zone_view *view, struct builder *builder);
