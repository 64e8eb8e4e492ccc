/* librsvg puts another font in the place of one that is missing, and says nothing. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>
#include <stdbool.h>

/* Until svg_fonts_unwatch(), each family that a drawing asks for in vain is added once to
 * `missing`, for g_free(). Returns false, and need not be undone, if the tree has no text. */
bool svg_fonts_watch(xmlDoc *tree, GPtrArray *missing);
void svg_fonts_unwatch(void);
