/*
 * What is painted round a photo that leaves part of the screen free: firs, or a cabin. It is
 * painted from the front to the back, so that what is hidden costs nothing.
 */
#pragma once

#include <glib.h>

#include "winter/easel.h"

struct scenery {
	struct easel *easel;
	uint32_t *pixels; /* premultiplied, with MAX_LANES to spare */
	GArray *bulbs;
	float side; /* the pixels in REFERENCE_SIDE reference ones */
};

static inline bool scenery_hides(const struct scenery *scenery, int x, int y)
{
	return scenery->pixels[(size_t)y * scenery->easel->width + x] >= 0xfc000000;
}

/* A pixel with a colour behind it. `cover` is from 0 to 1. */
static inline uint32_t scenery_backed(uint32_t pixel, struct rgb colour, float cover)
{
	float share = cover * (float)(int)(255 - (pixel >> 24));
	return pixel + ((uint32_t)(int)(share + 0.5F) << 24 |
			(uint32_t)((int)(unit_clamp(colour.r) * share + 0.5F) << 16 |
				   (int)(unit_clamp(colour.g) * share + 0.5F) << 8 |
				   (int)(unit_clamp(colour.b) * share + 0.5F)));
}

static inline void scenery_put(struct scenery *scenery, int x, int y, struct rgb colour,
			       float cover)
{
	uint32_t *pixel = scenery->pixels + (size_t)y * scenery->easel->width + x;
	*pixel = scenery_backed(*pixel, colour, cover);
}

/* A new wash: how far what has been painted shades what will come behind it. */
struct wash scenery_shadow(const struct scenery *scenery);
/* The easel's bank of snow, so that what follows stands behind it. */
void scenery_put_bank(struct scenery *scenery);

/* It warms what is painted after it. A fairy light's `size` is 1. */
void hang_bulb(struct scenery *scenery, struct point at, float size);

void paint_screens(struct scenery *scenery);
void paint_wings(struct scenery *scenery);
void paint_foreground(struct scenery *scenery);
void hang_boughs(struct scenery *scenery);
void paint_lantern(struct scenery *scenery);
void paint_christmas_tree(struct scenery *scenery, struct stand tree);
void paint_festoon(struct scenery *scenery);
/* From one column to another, with the tops of the tallest at row `top`. */
void paint_forest(struct scenery *scenery, float left, float right, float top, float foot);
void paint_cabin(struct scenery *scenery);

/* Thick snow on a line that may fall away to both sides of its middle. */
struct eave {
	struct point middle;
	float reach, slope; /* to each side */
	float depth;        /* of the snow */
	float icicles;      /* the length of the longest */
};

static inline float eave_at(struct eave eave, float x)
{
	return eave.middle.y + eave.slope * __builtin_fabsf(x - eave.middle.x);
}

void paint_eave(struct scenery *scenery, struct eave eave);
