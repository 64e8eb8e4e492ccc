/* A street to look at, drawn with a camera's grain, in a picture of the map's own size. */
#pragma once

#include <cairo.h>

#include "photo/photo.h"

enum { WIDTH = 512, HEIGHT = 384, KERB = 290, EAVES = 110, FASCIA = 200 };
/* The upper windows are in a row, this far apart. */
enum {
	WINDOW_X = 70,
	WINDOW_Y = 130,
	WINDOW_WIDTH = 28,
	WINDOW_HEIGHT = 42,
	WINDOW_STEP = 62,
	WINDOWS = 4
};

/* Transparent. It owns its surface. */
cairo_t *sketch_create(int width, int height);
struct photo_pixels sketch_pixels(cairo_t *cr);
/* Colours are 0xRRGGBB. */
void sketch_colour(cairo_t *cr, uint32_t colour);
void sketch_box(cairo_t *cr, uint32_t colour, double x, double y, double width, double height);
void sketch_disc(cairo_t *cr, uint32_t colour, double x, double y, double radius);
void sketch_line(cairo_t *cr, uint32_t colour, double width, double x0, double y0, double x1,
		 double y1);
/* Multiplies the light by `exposure`, and adds noise. */
void sketch_grain(cairo_t *cr, float exposure);

/* A house with a roof and a shop's name, a tree on its right, and a road. Without grain. */
cairo_t *street_create(uint32_t sky, uint32_t wall, uint32_t road);
/* A head, whose eyes are `size` apart and either side of that point. */
void street_add_face(cairo_t *cr, uint32_t skin, double x, double y, double size);

struct photo_map *map_of(cairo_t *cr);
/* The share of a box that is that surface. */
double map_share(const struct photo_map *map, enum photo_surface surface, int x, int y, int width,
		 int height);
/* The share of the columns `from` up to `to` with a ledge within `slack` of that row. */
double map_ledge_share(const struct photo_map *map, int from, int to, double y, double slack);
