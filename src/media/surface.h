/* cairo's image surfaces, and their pixels. */
#pragma once

#include <cairo.h>
#include <stdbool.h>
#include <stdint.h>

struct size {
	int width, height;
};

/* A clear image surface; never one in an error state. */
cairo_surface_t *image_create(cairo_format_t format, struct size size);
struct size image_size(cairo_surface_t *image);
bool image_is_clear(cairo_surface_t *image);
void *image_row(cairo_surface_t *image, int y);

/* The RGB of a premultiplied pixel. */
static inline uint32_t pixel_straight(uint32_t pixel)
{
	uint32_t alpha = pixel >> 24, colour = 0;
	for (int shift = 0; alpha && shift < 24; shift += 8)
		colour |= (pixel >> shift & 0xff) * 255 / alpha << shift;
	return colour;
}
