/* No two programs mean the same by "green". */
#pragma once

#include <cairo.h>
#include <stdint.h>

/* The flat, strong colour in an ARGB image that people would call by the same name as `paint`, or
 * 0. The shades of a photo are not flat. */
uint32_t paint_namesake(cairo_surface_t *image, uint32_t paint);
