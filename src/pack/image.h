/* Painting pixel by pixel while a stage is made, with dither so that no gradient shows bands. */
#pragma once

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

struct tint tint_of(uint32_t colour);
/* The colour at `share` of the way from the first of a list to its last. */
struct tint tint_along(const struct colours *colours, float share);

static inline struct tint tint_scale(struct tint tint, float by)
{
	return (struct tint){ tint.red * by, tint.green * by, tint.blue * by, tint.alpha * by };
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

/* The pixel nearest to `tint`, or with `dither` (0 to 1) either of its neighbours. */
static inline uint32_t tint_pixel(struct tint tint, float dither)
{
	int alpha = imin((int)(tint.alpha * 255 + dither), 255);
	return (uint32_t)alpha << 24 | (uint32_t)imin((int)(tint.red * 255 + dither), alpha) << 16 |
	       (uint32_t)imin((int)(tint.green * 255 + dither), alpha) << 8 |
	       (uint32_t)imin((int)(tint.blue * 255 + dither), alpha);
}

/* The LINE_PIXELS pixels that, repeated, make row `y` that colour. */
void tint_line(uint32_t *line, struct tint tint, int y);
void image_blend(struct image image, int x, int y, struct tint tint);
/* Fills it from top to bottom, over black. */
void image_fill_sky(struct image image, const struct colours *sky);
/* The least rectangle that holds every pixel with at least that alpha. */
struct rect image_extent(struct image image, uint32_t least_alpha);
