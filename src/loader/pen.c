#include "loader/pen.h"

#include <math.h>

static double channel(uint32_t colour, int shift)
{
	return (colour >> shift & 0xff) / 255.0;
}

void pen_set_colour(cairo_t *cr, uint32_t colour)
{
	cairo_set_source_rgba(cr, channel(colour, 16), channel(colour, 8), channel(colour, 0),
			      channel(colour, 24));
}

void pen_set_colours(cairo_t *cr, const struct colours *colours, double top, double height)
{
	if (colours->count == 1) {
		pen_set_colour(cr, colours->values[0]);
		return;
	}
	cairo_pattern_t *pattern = cairo_pattern_create_linear(0, top, 0, top + height);
	for (int i = 0; i < colours->count; i++) {
		uint32_t colour = colours->values[i];
		cairo_pattern_add_color_stop_rgba(pattern, i / (colours->count - 1.0),
						  channel(colour, 16), channel(colour, 8),
						  channel(colour, 0), channel(colour, 24));
	}
	cairo_set_source(cr, pattern);
	cairo_pattern_destroy(pattern);
}

void pen_trace_box(cairo_t *cr, struct box box, float radius)
{
	radius = fminf(radius, fminf(box.width, box.height) / 2);
	cairo_new_sub_path(cr);
	for (int corner = 0; corner < 4; corner++) {
		double x = corner == 0 || corner == 3 ? box.x + box.width - radius : box.x + radius;
		double y = corner < 2 ? box.y + box.height - radius : box.y + radius;
		cairo_arc(cr, x, y, radius, corner * M_PI_2, (corner + 1) * M_PI_2);
	}
	cairo_close_path(cr);
}
