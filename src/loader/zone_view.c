#include "loader/zone_view.h"

#include <math.h>
#include <stdio.h>

#include "loader/zones.h"

static const uint32_t HARD = 0xffff2020, SOFT = 0xff20ff20, BLANKET = 0xff20ffff,
		      OBSTACLE = 0xb01040ff;

struct zone_view {
	struct image outlines;
};

struct zone_view *zone_view_create(struct rect screen)
{
	struct zone_view *view = g_new(struct zone_view, 1);
	view->outlines = image_new(screen);
	return view;
}

void zone_view_destroy(struct zone_view *view)
{
	if (view)
		g_free(view->outlines.pixels);
	g_free(view);
}

void zone_view_add(struct zone_view *view, enum zone_kind kind, struct mask mask)
{
	struct rect area = mask.area, screen = view->outlines.area;
	int width = imax(imin(screen.width, screen.height) / 360, 2), peak = 0;
	for (int i = 0; i < area.width * area.height; i++)
		peak = imax(peak, mask.alpha[i]);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			int around = imin(
				imin(mask_at(mask, x - width, y), mask_at(mask, x + width, y)),
				imin(mask_at(mask, x, y - width), mask_at(mask, x, y + width)));
			uint32_t *pixel = image_at(view->outlines, x, y);
			if (2 * mask_at(mask, x, y) > peak && 2 * around <= peak && *pixel != HARD)
				*pixel = kind == ZONE_HARD   ? HARD
					 : kind == ZONE_SOFT ? SOFT
							     : BLANKET;
		}
}

/* A round number of scene units that is at least `pixels` long. */
static double grid_step(double pixels, double scale)
{
	double step = pow(10, floor(log10(pixels / scale)));
	double length = step * scale;
	return step * (length >= pixels       ? 1
		       : 2 * length >= pixels ? 2
		       : 5 * length >= pixels ? 5
					      : 10);
}

static void draw_label(cairo_t *cr, double x, double y, double value)
{
	char text[32];
	snprintf(text, sizeof(text), "%g", value);
	cairo_move_to(cr, x, y);
	cairo_text_path(cr, text);
	cairo_set_source_rgb(cr, 0, 0, 0);
	cairo_set_line_width(cr, 3);
	cairo_stroke_preserve(cr);
	cairo_set_source_rgb(cr, 1, 1, 1);
	cairo_fill(cr);
}

static void draw_grid_lines(cairo_t *cr, struct rect screen, double origin, double scale,
			    bool upright, double font_size)
{
	double step = grid_step(5 * font_size, scale),
	       length = upright ? screen.width : screen.height;
	for (int i = (int)ceil(-origin / scale / step); origin + i * step * scale < length; i++) {
		double at = floor(origin + i * step * scale);
		cairo_rectangle(cr, upright ? at : 0, upright ? 0 : at, upright ? 1 : screen.width,
				upright ? screen.height : 1);
		cairo_set_source_rgba(cr, 0.7, 0.7, 0.7, 0.55);
		cairo_fill(cr);
		if (upright || at > 0)
			draw_label(cr, upright ? at + 4 : 4, (upright ? 0 : at) + 1.2 * font_size,
				   i * step);
	}
}

void zone_view_paint(const struct zone_view *view, struct builder *builder)
{
	const struct stage *stage = &builder->pack.stage;
	const struct zones *zones = builder->zones;
	struct rect screen = builder->backdrop.area;
	for (int y = 0; y < screen.height; y++)
		for (int x = 0; x < screen.width; x++) {
			int column = imin((int)((x + 0.5F) / stage->cell), stage->columns - 1);
			int row = imin((int)((y + 0.5F) / stage->cell), stage->rows - 1);
			if (*image_at(view->outlines, x, y))
				*image_at(builder->backdrop, x, y) =
					*image_at(view->outlines, x, y);
			else if (zones && zones->cells[column * zones->stride + row] & CELL_HARD)
				image_blend(builder->backdrop, x, y, tint_of(OBSTACLE));
		}
	double font_size = fmax(builder_pixels(builder, 18), 11);
	cairo_t *cr = image_cairo(builder->backdrop);
	cairo_select_font_face(cr, "sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
	cairo_set_font_size(cr, font_size);
	cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
	draw_grid_lines(cr, screen, stage->scene_origin.x, stage->scene_scale.x, true, font_size);
	draw_grid_lines(cr, screen, stage->scene_origin.y, stage->scene_scale.y, false, font_size);
	cairo_destroy(cr);
}
