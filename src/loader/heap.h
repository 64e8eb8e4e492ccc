#pragma once

#include "loader/builder.h"

/* A repeating heap of leaves or the like, about `size` pixels each, for pack_litter() and then
 * g_free(). `draw` draws one, centred on the origin. A `tidy` heap ends in its topmost pieces,
 * which are whole. */
struct image heap_of(float size, bool tidy,
		     void (*draw)(const void *data, cairo_t *cr, float size, int number),
		     const void *data);
