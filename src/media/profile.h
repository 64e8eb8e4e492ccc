/* Turns a decoder's rows into the screen's colours, through the picture's ICC profile. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* Of bytes. Photoshop and all who follow it store inks inverted, with 255 for none. */
enum layout { LAYOUT_RGB, LAYOUT_RGBA, LAYOUT_CMYK, LAYOUT_CMYKA, LAYOUT_INVERTED_CMYK };

struct profile {
	enum layout layout;
	void *transform; /* NULL without a profile that suits the layout */
	int width;
	uint32_t *row;
};

/* `icc` may be NULL. A grey one suits RGB whose channels are equal. */
void profile_init(struct profile *profile, enum layout layout, int width, GBytes *icc);
void profile_finish(struct profile *profile);
/* Premultiplied sRGB, valid until the next call. */
const uint32_t *profile_convert(const struct profile *profile, const uint8_t *bytes);
