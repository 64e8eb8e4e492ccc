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
 * A countdown that is over may have no ink at all.
 */
struct text *text_create(const struct object *object, struct box box, time_t now,
			 struct problem *problem);
void text_destroy(struct text *text);

/* The font's size in pixels. */
float text_font_size(const struct text *text);
/* Draws with the source of `cr`, whose user space is the one that `box` was given in. */
void text_draw(const struct text *text, cairo_t *cr);
