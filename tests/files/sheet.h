/* A clear surface to draw on, and ways to look at the result. */
#pragma once

#include <cairo.h>

#include "scene/scene.h"

struct drawing {
	const char *path, *element;
	bool mask;
	uint32_t paint;
};

cairo_t *sheet_create(int width, int height);
/* Over the whole sheet, as an object on line 7 of s.cfg would. */
bool sheet_draw(cairo_t *sheet, struct drawing drawing, struct problem *problem);
/* The same on a new sheet, for a drawing that must succeed. */
cairo_t *sheet_of(struct drawing drawing, int width, int height);
/* The same for one that must be refused with `part`. */
void assert_drawing_refused(struct drawing drawing, const char *part);

uint32_t sheet_pixel(cairo_t *sheet, int x, int y);
/* The largest difference between two pixels in any channel. */
int pixel_distance(uint32_t a, uint32_t b);
/* The same over two sheets of one size, which it destroys. */
int sheet_distance(cairo_t *a, cairo_t *b);
/* The middles of its quarters, in reading order. Destroys the sheet. */
void assert_quarters(const char *name, cairo_t *sheet, const uint32_t wanted[4], int tolerance);
