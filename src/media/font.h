/* The font that a scene names, installed or in a file. */
#pragma once

#include <pango/pangocairo.h>

#include "scene/scene.h"

/* Without a size. A font that is not installed is logged, and the default stands in. */
PangoFontDescription *font_choose(const struct lettering *lettering, struct origin origin,
				  struct problem *problem);
/* By any of its family's names, such as the one in its own language. */
bool font_exists(const char *name);
/* Reports the first character of `layout` that no font has. */
bool font_check_glyphs(PangoLayout *layout, struct origin origin, struct problem *problem);
