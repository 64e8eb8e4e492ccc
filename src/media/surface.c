#include "media/surface.h"

#include <glib.h>
#include <string.h>

cairo_surface_t *image_create(cairo_format_t format, struct size size)
{
	cairo_surface_t *image = cairo_image_surface_create(format, size.width, size.height);
	if (cairo_surface_status(image))
		g_error("not enough memory for a picture of %d x %d pixels", size.width,
			size.height);
	return image;
}

struct size image_size(cairo_surface_t *image)
{
	return (struct size){ cairo_image_surface_get_width(image),
			      cairo_image_surface_get_height(image) };
}

bool image_is_clear(cairo_surface_t *image)
{
	cairo_surface_flush(image);
	const uint8_t *bytes = image_row(image, 0);
	size_t size = (size_t)cairo_image_surface_get_stride(image) * image_size(image).height;
	return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

void *image_row(cairo_surface_t *image, int y)
{
	return cairo_image_surface_get_data(image) +
	       (size_t)y * cairo_image_surface_get_stride(image);
}
