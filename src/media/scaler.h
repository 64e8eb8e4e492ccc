/* Shrinks a picture as its rows arrive, so that the large one is never held. */
#pragma once

#include <cairo.h>
#include <stdint.h>

struct size {
	int width, height;
};

struct scaler;

/* `to` is no larger than `from` either way. Like all that uses glib, this ends the program when
 * memory runs out. */
struct scaler *scaler_create(struct size from, struct size to);
void scaler_destroy(struct scaler *scaler);
/* The next row from the top, as premultiplied ARGB. */
void scaler_add_row(struct scaler *scaler, const uint32_t *row);
/* A new reference to the result, which is whole after the last row. */
cairo_surface_t *scaler_result(const struct scaler *scaler);

/* A clear image surface; never one in an error state. */
cairo_surface_t *image_create(cairo_format_t format, struct size size);
struct size image_size(cairo_surface_t *image);
void *image_row(cairo_surface_t *image, int y);

/* The RGB of a premultiplied pixel. */
static inline uint32_t pixel_straight(uint32_t pixel)
{
	uint32_t alpha = pixel >> 24, colour = 0;
	for (int shift = 0; alpha && shift < 24; shift += 8)
		colour |= (pixel >> shift & 0xff) * 255 / alpha << shift;
	return colour;
}
