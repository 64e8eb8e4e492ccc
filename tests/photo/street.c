#include "street.h"

#include <math.h>

#include "base/random.h"
#include "photo/path.h"

cairo_t *sketch_create(int width, int height)
{
	cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
	cairo_t *cr = cairo_create(surface);
	cairo_surface_destroy(surface);
	return cr;
}

static uint32_t *pixels_of(cairo_t *cr)
{
	cairo_surface_flush(cairo_get_target(cr));
	return (void *)cairo_image_surface_get_data(cairo_get_target(cr));
}

struct photo_pixels sketch_pixels(cairo_t *cr)
{
	int width = cairo_image_surface_get_width(cairo_get_target(cr));
	return (struct photo_pixels){ pixels_of(cr), width,
				      cairo_image_surface_get_height(cairo_get_target(cr)), width };
}

void sketch_colour(cairo_t *cr, uint32_t colour)
{
	cairo_set_source_rgb(cr, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
			     (colour & 255) / 255.0);
}

void sketch_box(cairo_t *cr, uint32_t colour, double x, double y, double width, double height)
{
	sketch_colour(cr, colour);
	cairo_rectangle(cr, x, y, width, height);
	cairo_fill(cr);
}

void sketch_disc(cairo_t *cr, uint32_t colour, double x, double y, double radius)
{
	sketch_colour(cr, colour);
	cairo_arc(cr, x, y, radius, 0, 2 * M_PI);
	cairo_fill(cr);
}

void sketch_line(cairo_t *cr, uint32_t colour, double width, double x0, double y0, double x1,
		 double y1)
{
	sketch_colour(cr, colour);
	cairo_set_line_width(cr, width);
	cairo_move_to(cr, x0, y0);
	cairo_line_to(cr, x1, y1);
	cairo_stroke(cr);
}

void sketch_grain(cairo_t *cr, float exposure)
{
	struct photo_pixels size = sketch_pixels(cr);
	uint32_t *pixels = pixels_of(cr);
	for (int at = 0; at < size.width * size.height; at++) {
		uint32_t grainy = 0xff000000;
		for (int shift = 0; shift < 24; shift += 8)
			grainy |= iclamp((int)(exposure * (pixels[at] >> shift & 255) +
					       5 * noise_at(1, at) - 2),
					 0, 255)
				  << shift;
		pixels[at] = grainy;
	}
	cairo_surface_mark_dirty(cairo_get_target(cr));
}

/* In strokes, so that no font is needed. Each pair of digits is a point on a grid of 3 by 5. */
static void write_name(cairo_t *cr, double x, double y)
{
	static const char *const letters[] = { "0400112112022324", "04102413031323", "000402200224",
					       "20000212020424",   "04001121120224", "0012201214" };
	sketch_colour(cr, 0xf0e0a0);
	cairo_set_line_width(cr, 2.2);
	cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
	for (size_t i = 0; i < LENGTH(letters); i++) {
		for (const char *point = letters[i]; *point; point += 2)
			cairo_line_to(cr, x + 17.0 * i + 5.5 * (point[0] - '0'),
				      y + 4 * (point[1] - '0'));
		cairo_stroke(cr);
	}
}

static void add_house(cairo_t *cr, uint32_t wall)
{
	sketch_box(cr, wall, 40, EAVES, 290, KERB - EAVES);
	sketch_colour(cr, 0x804434);
	const int corners[][2] = { { 30, EAVES }, { 70, 60 }, { 300, 60 }, { 340, EAVES } };
	for (size_t i = 0; i < LENGTH(corners); i++)
		cairo_line_to(cr, corners[i][0], corners[i][1]);
	cairo_fill(cr);
	for (int i = 0; i < WINDOWS; i++) {
		int x = WINDOW_X + i * WINDOW_STEP;
		sketch_box(cr, 0x242a30, x, WINDOW_Y, WINDOW_WIDTH, WINDOW_HEIGHT);
		sketch_box(cr, 0xc0c0c0, x, WINDOW_Y + 20, WINDOW_WIDTH, 1);
	}
	sketch_box(cr, 0x502028, 60, FASCIA, 250, 30);
	write_name(cr, 135, FASCIA + 8);
	for (int x = 64; x < 300; x += 62)
		sketch_box(cr, 0x303438, x, 238, 48, 44);
}

cairo_t *street_create(uint32_t sky, uint32_t wall, uint32_t road)
{
	cairo_t *cr = sketch_create(WIDTH, HEIGHT);
	sketch_box(cr, sky, 0, 0, WIDTH, HEIGHT);
	sketch_box(cr, 0x8c6850, 0, 250, WIDTH, KERB - 250);
	sketch_box(cr, road, 0, KERB, WIDTH, HEIGHT - KERB);
	add_house(cr, wall);
	sketch_box(cr, 0x403020, 424, 200, 12, KERB - 200);
	static const uint32_t greens[] = { 0x182c10, 0x305420, 0x487830, 0x78a040 };
	struct rng rng = rng_stream(1, 1);
	for (int leaf = 0; leaf < 6000; leaf++) {
		struct point at =
			rng_point(&rng, (struct point){ -65, -65 }, (struct point){ 65, 65 });
		if (at.x * at.x + at.y * at.y < 65 * 65)
			sketch_disc(cr, greens[leaf % 4], 430 + at.x, 170 + at.y, 2);
	}
	return cr;
}

static void oval(cairo_t *cr, uint32_t colour, double x, double y, double wide, double tall)
{
	cairo_save(cr);
	cairo_translate(cr, x, y);
	cairo_scale(cr, wide, tall);
	sketch_disc(cr, colour, 0, 0, 1);
	cairo_restore(cr);
}

void street_add_face(cairo_t *cr, uint32_t skin, double x, double y, double size)
{
	uint32_t shadow = skin - (skin >> 2 & 0x3f3f3f);
	cairo_save(cr);
	cairo_translate(cr, x, y);
	cairo_scale(cr, size, size);
	oval(cr, 0x304878, 0, 5, 2.6, 3.4);
	oval(cr, 0x281c14, 0, -0.2, 1.45, 1.7);
	oval(cr, skin, 0, 0.25, 1.15, 1.55);
	for (int side = -1; side <= 1; side += 2) {
		oval(cr, shadow, 0.52 * side, -0.03, 0.33, 0.2);
		oval(cr, 0x281c14, 0.52 * side, -0.26, 0.3, 0.05);
		oval(cr, 0x201814, 0.5 * side, 0, 0.14, 0.09);
	}
	oval(cr, shadow, 0, 0.7, 0.24, 0.08);
	oval(cr, shadow - (shadow >> 1 & 0x007f3f), 0, 1.08, 0.4, 0.11);
	cairo_restore(cr);
}

struct photo_map *map_of(cairo_t *cr)
{
	struct photo_pixels pixels = sketch_pixels(cr);
	return photo_map_create(&pixels);
}

double map_share(const struct photo_map *map, enum photo_surface surface, int x, int y, int width,
		 int height)
{
	int count = 0;
	for (int row = y; row < y + height; row++)
		for (int column = x; column < x + width; column++)
			count += map->surface[row * map->width + column] == surface;
	return (double)count / (width * height);
}

double map_ledge_share(const struct photo_map *map, int from, int to, double y, double slack)
{
	int count = 0;
	for (int x = from; x < to; x++) {
		bool found = false;
		for (int i = 0; i < map->ledge_count; i++) {
			const struct photo_ledge *ledge = &map->ledges[i];
			found |= x >= ledge->x0 && x <= ledge->x1 &&
				 fabs(ledge_y(ledge, x) - y) <= slack;
		}
		count += found;
	}
	return (double)count / (to - from);
}
