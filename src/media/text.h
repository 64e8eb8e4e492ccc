/* A text object, shaped and fitted to its box. */
#pragma once

#include <pango/pangocairo.h>
#include <time.h>

#include "media/wording.h"

struct text;

/*
 * Lays out the words, as they read at `now`, as large as they fit in `box`
 * (pixels), wrapping long lines where that makes them much larger. A character that no font has
 * is a problem. A missing font is logged as a warning, and the default font stands in.
 * `pixel` is the size of a reference pixel, for a text with a `size`.
 * A countdown that is over may have no ink at all.
 */
struct text *text_create(const struct object *object, struct box box, float pixel, time_t now,
			 const struct values *values, struct problem *problem);
void text_destroy(struct text *text);

/* The font's size in pixels. */
float text_font_size(const struct text *text);
/* Draws with the source of `cr`, whose user space is the one that `box` was given in. */
void text_draw(const struct text *text, cairo_t *cr);
/* Likewise, what goes behind the letters if the object has an `outline`. */
void text_draw_outline(const struct text *text, cairo_t *cr);
/* Those are drawn in their own colours. */
bool text_has_emoji(const struct text *text);
/* Strokes the path as an outline, in the user space of a layout. */
void text_stroke_outline(cairo_t *cr);

/* The rest is for words that change. */
struct wording *text_wording(const struct text *text);
/* Chooses one size and one set of lines that suit all of `words`, and shows the longest. */
bool text_fit_all(struct text *text, const char *const *words, int count, struct problem *problem);
/* Shows one of those. */
bool text_show(struct text *text, const char *words, struct problem *problem);
/* Pixels, without the outline. */
struct box text_ink(const struct text *text);
/* Calls `visit` with the current point where each line begins. */
void text_visit_lines(const struct text *text, cairo_t *cr,
		      void (*visit)(cairo_t *cr, PangoLayoutLine *line));
