/* The images of pack/image.h, with cairo. Their pixels are for g_free(). */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "pack/image.h"

/* Like image_blank(), but ends the process if memory has run out. */
struct image image_new(struct rect area);
struct image image_copy(struct image image, struct rect area);
/* Draws into the image, in the coordinates of its area. */
cairo_t *image_cairo(struct image image);
void image_paint(struct image image, struct image over);
