/* The font of a text object. */
#pragma once

#include <pango/pangocairo.h>

#include "scene/scene.h"

/* Without a size. A font that is not installed is logged, and the default stands in. */
PangoFontDescription *font_choose(const struct object *object, struct problem *problem);
/* Reports the first character of `layout` that no font has. */
bool font_check_glyphs(PangoLayout *layout, struct origin origin, struct problem *problem);
