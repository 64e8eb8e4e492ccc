/* The zone that a painted picture marks. */
#pragma once

#include <cairo.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/problem.h"

/* A new alpha surface from an ARGB one, by the rules of picture_draw_mask(). With `by_alpha`, as
 * if it had transparency. The problem completes a sentence that begins with the file's name. */
cairo_surface_t *mask_create(cairo_surface_t *image, uint32_t paint, bool by_alpha,
			     struct problem *problem);
