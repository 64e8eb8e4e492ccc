/*
 * Words shaped by pango, unhinted and at one size, to be scaled when they are drawn. Lengths are
 * pixels at that size, and y counts down from the first baseline.
 */
#pragma once

#include <pango/pangocairo.h>

#include "scene/scene.h"

/* Small enough that the longest text stays within pango's integers. */
#define LAYOUT_SIZE 32

struct extent {
	double top, width, height; /* of the ink; lines are aligned one by one, so the widest's */
	double last_baseline;
};

/* An empty one, for g_object_unref(), in the language that `sample` suggests if none is given. */
PangoLayout *layout_create(const struct lettering *lettering, const char *sample,
			   struct origin origin, struct problem *problem);
/* Tabs make columns. A character that no font has is a problem. */
bool layout_set_words(PangoLayout *layout, const char *words, struct origin origin,
		      struct problem *problem);
/* Gives the digits of those words one width. */
void layout_align_figures(PangoLayout *layout);
const char *layout_language(PangoLayout *layout);
bool layout_has_columns(PangoLayout *layout);
/* Whether it has glyphs with colours of their own. */
bool layout_has_emoji(PangoLayout *layout);
bool layout_is_emoji(const PangoGlyphItem *run);
/* Breaks the lines to fit `width`, and evens them out. */
void layout_wrap(PangoLayout *layout, double width);

/* All 0 without ink. */
struct extent layout_measure(PangoLayout *layout);
double layout_cap_height(PangoLayout *layout);
/* With the first baseline at y = 0, and `share` of each line's ink to the left of x = 0. `show`
 * is pango_cairo_show_layout_line() or the next. */
void layout_draw(PangoLayout *layout, cairo_t *cr, double share,
		 void (*show)(cairo_t *cr, PangoLayoutLine *line));
/* Adds the outlines of all but emoji to the path. */
void layout_trace_line(cairo_t *cr, PangoLayoutLine *line);
