#include "sheet.h"

#include <stdlib.h>

#include "media/picture.h"
#include "media/scaler.h"
#include "scratch.h"

cairo_t *sheet_create(int width, int height)
{
	cairo_surface_t *image = image_create(CAIRO_FORMAT_ARGB32, (struct size){ width, height });
	cairo_t *sheet = cairo_create(image);
	cairo_surface_destroy(image);
	return sheet;
}

bool sheet_draw(cairo_t *sheet, struct drawing drawing, struct problem *problem)
{
	struct size size = image_size(cairo_get_target(sheet));
	struct box box = { 0, 0, size.width, size.height };
	struct scene_file file = { (char *)drawing.path, { "s.cfg", 7, "picture" }, 0 };
	struct pictures *pictures = pictures_create();
	pictures_expect(pictures, &file, box, FIT_STRETCH);
	struct picture *picture = picture_open(pictures, &file, problem);
	bool drawn =
		picture && (drawing.mask ? picture_draw_mask(picture, sheet, box, drawing.element,
							     drawing.paint, file.origin, problem)
					 : picture_draw(picture, sheet, box, drawing.element,
							file.origin, problem));
	pictures_destroy(pictures);
	return drawn;
}

cairo_t *sheet_of(struct drawing drawing, int width, int height)
{
	struct problem problem;
	cairo_t *sheet = sheet_create(width, height);
	if (!sheet_draw(sheet, drawing, &problem))
		fail_msg("%s", problem.text);
	return sheet;
}

void assert_drawing_refused(struct drawing drawing, const char *part)
{
	struct problem problem;
	cairo_t *sheet = sheet_create(32, 32);
	assert_refused(part, !sheet_draw(sheet, drawing, &problem), &problem, "s.cfg:7: ", part);
	cairo_destroy(sheet);
}

uint32_t sheet_pixel(cairo_t *sheet, int x, int y)
{
	cairo_surface_flush(cairo_get_target(sheet));
	return ((uint32_t *)image_row(cairo_get_target(sheet), y))[x];
}

int pixel_distance(uint32_t a, uint32_t b)
{
	int distance = 0;
	for (int shift = 0; shift < 32; shift += 8)
		distance = imax(distance, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
	return distance;
}

int sheet_distance(cairo_t *a, cairo_t *b)
{
	struct size size = image_size(cairo_get_target(a));
	int distance = 0;
	for (int y = 0; y < size.height; y++)
		for (int x = 0; x < size.width; x++)
			distance = imax(distance,
					pixel_distance(sheet_pixel(a, x, y), sheet_pixel(b, x, y)));
	cairo_destroy(a);
	cairo_destroy(b);
	return distance;
}

void assert_quarters(const char *name, cairo_t *sheet, const uint32_t wanted[4], int tolerance)
{
	struct size size = image_size(cairo_get_target(sheet));
	for (int i = 0; i < 4; i++) {
		uint32_t pixel = sheet_pixel(sheet, size.width * (1 + i % 2 * 2) / 4,
					     size.height * (1 + i / 2 * 2) / 4);
		if (pixel_distance(pixel, wanted[i]) > tolerance)
			fail_msg("%s: quarter %d is %08x, not %08x", name, i, pixel, wanted[i]);
	}
	cairo_destroy(sheet);
}
