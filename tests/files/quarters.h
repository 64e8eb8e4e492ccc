/* Recipes for ImageMagick of a picture in four colours, and what they are. */
#pragma once

#include "sheet.h"

#define ICC "/usr/share/color/icc/ghostscript/"
#define ADOBE_RGB "-profile " ICC "srgb.icc -profile " ICC "a98.icc "
#define QUARTERS(a, b, c, d)                                                      \
	"-size 64x48 '(' 'xc:" a "' 'xc:" b "' +append ')' '(' 'xc:" c "' 'xc:" d \
	"' +append ')' -append "
#define COLOURS QUARTERS("#c03020", "#20a040", "#2040c0", "#e0d0b0")
#define GREYS QUARTERS("#000", "#555", "#aaa", "#fff")
#define CLEAR QUARTERS("#ff0000", "#0000ff80", "#00000000", "#00000000")

#define SOLID 0xff000000
static const uint32_t colours[] = { 0xffc03020, 0xff20a040, 0xff2040c0, 0xffe0d0b0 };
static const uint32_t greys[] = { SOLID, 0xff555555, 0xffaaaaaa, 0xffffffff };
static const uint32_t clear[] = { 0xffff0000, 0x80000080, 0, 0 };

static inline cairo_t *sheet_of_file(const char *path, int width, int height)
{
	return sheet_of((struct drawing){ .path = path }, width, height);
}
