/* Painting pixel by pixel while a stage is made, with dither so that no gradient shows bands. */
#pragma once

#include <math.h>
#include <stdint.h>

#include "base/view.h"
#include "scene/scene.h"

/* Premultiplied ARGB, covering `area` of some larger space, with no padding between rows. */
struct image {
	struct rect area;
	uint32_t *pixels;
};

/* Premultiplied, from 0 to 1. */
struct tint {
	float red, green, blue, alpha;
};

/* Transparent. `pixels` is NULL when memory has run out; free() it. */
struct image image_blank(struct rect area);

static inline uint32_t *image_at(struct image image, int x, int y)
{
	return image.pixels + (size_t)(y - image.area.y) * image.area.width + (x - image.area.x);
}

/* From 0 to 255; off the image, that of the nearest pixel. */
static inline int image_brightness(struct image image, int x, int y)
{
	struct rect area = image.area;
	uint32_t pixel = *image_at(image, iclamp(x, area.x, area.x + area.width - 1),
				   iclamp(y, area.y, area.y + area.height - 1));
	return (int)((pixel >> 16 & 255) + 2 * (pixel >> 8 & 255) + (pixel & 255)) / 4;
}

/* The colour at `share` of the way from the first of a list to its last. */
struct tint tint_along(const struct colours *colours, float share);

static inline struct tint tint_scale(struct tint tint, float by)
{
	return (struct tint){ tint.red * by, tint.green * by, tint.blue * by, tint.alpha * by };
}

static inline struct tint tint_of(uint32_t colour)
{
	struct tint solid = { colour >> 16 & 255, colour >> 8 & 255, colour & 255, 255 };
	return tint_scale(tint_scale(solid, 1.0F / 255), (float)(colour >> 24) / 255);
}

static inline struct tint tint_mix(struct tint from, struct tint to, float share)
{
	return (struct tint){ lerp(from.red, to.red, share), lerp(from.green, to.green, share),
			      lerp(from.blue, to.blue, share), lerp(from.alpha, to.alpha, share) };
}

static inline struct tint tint_over(struct tint top, struct tint bottom)
{
	float rest = 1 - top.alpha;
	return (struct tint){ top.red + bottom.red * rest, top.green + bottom.green * rest,
			      top.blue + bottom.blue * rest, top.alpha + bottom.alpha * rest };
}

/* How light its colour is, from 0 to 1, whatever its alpha. */
static inline float tint_luma(struct tint tint)
{
	return (0.25F * tint.red + 0.65F * tint.green + 0.1F * tint.blue) /
	       fmaxf(tint.alpha, 0.01F);
}

/* No colour may be stronger than its alpha. */
static inline uint32_t pixel_of(int red, int green, int blue, int alpha)
{
	alpha = imin(alpha, 255);
	return (uint32_t)alpha << 24 | (uint32_t)imin(red, alpha) << 16 |
	       (uint32_t)imin(green, alpha) << 8 | (uint32_t)imin(blue, alpha);
}

/* The pixel nearest to `tint`, or with `dither` (0 to 1) either of its neighbours. */
static inline uint32_t tint_pixel(struct tint tint, float dither)
{
	return pixel_of((int)(tint.red * 255 + dither), (int)(tint.green * 255 + dither),
			(int)(tint.blue * 255 + dither), (int)(tint.alpha * 255 + dither));
}

/* An ordered dither that repeats with each line, across and down, so that the lines of a gradient
 * come out equal at any rotation and are stored once. */
static inline float dither_at(int x, int y)
{
	static const uint8_t spread[] = {
		0, 64, 16, 80, 4, 68, 20, 84, 1, 65, 17, 81, 5, 69, 21, 85
	};
	return ((spread[(x ^ y) & 15] << 1 | spread[y & 15]) + 0.5F) / 256;
}

/* tint_over() and tint_pixel() in one, on all channels at once. */
static inline void image_blend(struct image image, int x, int y, struct tint tint)
{
	typedef float floats __attribute__((vector_size(16)));
	typedef int32_t wholes __attribute__((vector_size(16)));
	if (tint.alpha < 0.001F)
		return;
	uint32_t *pixel = image_at(image, x, y);
	/* Masking and scaling takes fewer steps than shifting each channel. */
	wholes stored = (wholes){ *pixel, *pixel, *pixel, *pixel >> 24 } &
			(wholes){ 0xff, 0xff00, 0xff0000, 0xff };
	floats under = __builtin_convertvector(stored, floats) *
		       (floats){ 1.0F / 255, 0x1p-8F / 255, 0x1p-16F / 255, 1.0F / 255 };
	floats sum =
		(floats){ tint.blue, tint.green, tint.red, tint.alpha } + under * (1 - tint.alpha);
	wholes whole = __builtin_convertvector(sum * 255 + dither_at(x, y), wholes);
	*pixel = pixel_of(whole[2], whole[1], whole[0], whole[3]);
}

/* The LINE_PIXELS pixels that, repeated, make row `y` that colour. */
void tint_line(uint32_t *line, struct tint tint, int y);
/* Fills it from top to bottom, over black. */
void image_fill_sky(struct image image, const struct colours *sky);
/* The least rectangle that holds every pixel with at least that alpha. */
struct rect image_extent(struct image image, uint32_t least_alpha);
