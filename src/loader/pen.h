/* A scene's colours and boxes, for cairo. */
#pragma once

#include <cairo.h>

#include "scene/scene.h"

void pen_set_colour(cairo_t *cr, uint32_t colour);
/* From top to bottom. */
void pen_set_colours(cairo_t *cr, const struct colours *colours, double top, double height);
/* With rounded corners. */
void pen_trace_box(cairo_t *cr, struct box box, float radius);
