/* A text object, shaped and fitted to its box. */
#pragma once

#include <cairo.h>
#include <time.h>

#include "scene/scene.h"

struct text;

/*
 * Lays out the words, or what the countdown says at `now`, as large as they fit in `box`
 * (pixels), wrapping long lines where that makes them much larger. A character that no font has
 * is a problem. A missing font is logged as a warning, and the default font stands in.
 * `pixel` is the size of a reference pixel, for a text with a `size`.
 * A countdown that is over may have no ink at all.
 */
struct text *text_create(const struct object *object, struct box box, float pixel, time_t now,
			 struct problem *problem);
void text_destroy(struct text *text);

/* The font's size in pixels. */
float text_font_size(const struct text *text);
/* Draws with the source of `cr`, whose user space is the one that `box` was given in. */
void text_draw(const struct text *text, cairo_t *cr);
/* Likewise, what goes behind the letters if the object has an `outline`. */
void text_draw_outline(const struct text *text, cairo_t *cr);
/* Those are drawn in their own colours. */
bool text_has_emoji(const struct text *text);
