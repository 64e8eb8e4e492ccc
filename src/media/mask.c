#include "media/mask.h"

#include <stdlib.h>

#include "media/paint.h"
#include "media/surface.h"

enum {
	/* How far a channel may be from the paint's: JPEG and soft brushes both stray. */
	SURELY_PAINT = 40,
	SURELY_NOT_PAINT = 88,
	/* A layer that was painted at low opacity, to see the photo through it, counts in full. */
	FAINTEST_LAYER = 24,
};

/* Most of a mask is clear, and is passed over in runs of so many pixels. */
enum { RUN = 32 };

static bool begins_clear_run(const uint32_t *row, int x, int width)
{
	if (x % RUN || x + RUN > width)
		return false;
	uint32_t any = 0;
	for (int i = 0; i < RUN; i++)
		any |= row[x + i];
	return !any;
}

struct alpha_survey {
	int strongest; /* alpha */
	bool transparent;
};

static struct alpha_survey survey_alpha(cairo_surface_t *image)
{
	struct size size = image_size(image);
	int strongest = FAINTEST_LAYER;
	int64_t clear = 0;
	for (int y = 0; y < size.height; y++) {
		const uint32_t *row = image_row(image, y);
		int clear_in_row = 0;
		for (int x = 0; x < size.width; x++) {
			strongest = imax(strongest, (int)(row[x] >> 24));
			clear_in_row += (int)(row[x] >> 24) < FAINTEST_LAYER;
		}
		clear += clear_in_row;
	}
	/* A stray pixel or a rim does not make a black and white mask a transparent one. */
	return (struct alpha_survey){ strongest, clear * 100 > (int64_t)size.width * size.height };
}

/* In the channel that differs most. */
static int distance(uint32_t pixel, uint32_t paint)
{
	uint32_t colour = pixel_straight(pixel);
	int furthest = pixel >> 24 ? 0 : 255;
	for (int shift = 0; shift < 24; shift += 8)
		furthest = imax(furthest,
				abs((int)(colour >> shift & 0xff) - (int)(paint >> shift & 0xff)));
	return furthest;
}

static uint32_t nearest_colour(cairo_surface_t *image, uint32_t paint)
{
	struct size size = image_size(image);
	uint32_t nearest = 0;
	for (int y = 0; y < size.height; y++) {
		const uint32_t *row = image_row(image, y);
		for (int x = 0; x < size.width; x++)
			nearest = distance(row[x], paint) < distance(nearest, paint) ? row[x]
										     : nearest;
	}
	return pixel_straight(nearest);
}

/* Steep, so that off-white and off-black count as white and black. */
static int whiteness(uint32_t pixel)
{
	int darkest = imin(imin(pixel >> 16 & 0xff, pixel >> 8 & 0xff), pixel & 0xff);
	return iclamp(2 * darkest - 128, 0, 255);
}

/* NULL if it marks nothing. Distances from the paint count `strictness` times. */
static cairo_surface_t *mark(cairo_surface_t *image, struct alpha_survey survey, bool by_white,
			     uint32_t paint, int strictness)
{
	struct size size = image_size(image);
	/* Shrinking leaves a rim that is a little stronger than a faint layer itself. */
	int full = survey.strongest == 255 ? 255 : survey.strongest * 7 / 8;
	uint8_t opacity[256];
	for (int i = 0; i < 256; i++)
		opacity[i] = imin(i * 255 / full, 255);

	cairo_surface_t *mask = image_create(CAIRO_FORMAT_A8, size);
	int any = 0;
	for (int y = 0; y < size.height; y++) {
		const uint32_t *from = image_row(image, y);
		uint8_t *to = image_row(mask, y);
		for (int x = 0; x < size.width; x++) {
			if (begins_clear_run(from, x, size.width))
				x += RUN - 1;
			if (!from[x])
				continue;
			to[x] = by_white ? whiteness(from[x]) : opacity[from[x] >> 24];
			if (paint)
				to[x] *= 1 - smoothstep(SURELY_PAINT, SURELY_NOT_PAINT,
							strictness * distance(from[x], paint));
			any |= to[x];
		}
	}
	cairo_surface_mark_dirty(mask);
	if (any >= 128)
		return mask;
	cairo_surface_destroy(mask);
	return NULL;
}

cairo_surface_t *mask_create(cairo_surface_t *image, uint32_t paint, bool by_alpha,
			     struct problem *problem)
{
	struct alpha_survey survey = survey_alpha(image);
	bool by_white = !paint && !by_alpha && !survey.transparent;
	cairo_surface_t *mask = mark(image, survey, by_white, paint, 1);
	uint32_t namesake = !mask && paint ? paint_namesake(image, paint) : 0;
	/* That is the very colour in the file, and may be a dull one that grey is close to. */
	if (namesake)
		mask = mark(image, survey, by_white, namesake, 2);
	if (mask)
		return mask;
	if (paint)
		problem_set(problem,
			    "marks no zone: nothing in it is near #%06x (the nearest is #%06x); "
			    "correct `paint`, or remove this object",
			    paint & 0xffffff, nearest_colour(image, paint));
	else if (by_white)
		problem_set(problem,
			    "marks no zone: it has no white and no transparency; paint the "
			    "zone white, or name its colour with `paint`");
	else
		problem_set(problem, "marks no zone: it is all transparent; fill the zone's shape");
	return NULL;
}
