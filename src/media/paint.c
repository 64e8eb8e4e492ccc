#include "media/paint.h"

#include <glib.h>

#include "base/util.h"
#include "media/surface.h"

/* From 0 for red, through orange, yellow, green and blue to purple; -1 if it is dull or dark. */
static int name_of(uint32_t colour)
{
	static const int last_hues[] = { 15, 44, 68, 170, 262, 340 };
	int red = colour >> 16 & 0xff, green = colour >> 8 & 0xff, blue = colour & 0xff;
	int most = imax(imax(red, green), blue), range = most - imin(imin(red, green), blue);
	if (most < 96 || 2 * range < most)
		return -1;
	int hue = most == red     ? (360 + 60 * (green - blue) / range) % 360
		  : most == green ? 120 + 60 * (blue - red) / range
				  : 240 + 60 * (red - green) / range;
	for (int i = 0; i < (int)LENGTH(last_hues); i++)
		if (hue <= last_hues[i])
			return i;
	return 0;
}

uint32_t paint_namesake(cairo_surface_t *image, uint32_t paint)
{
	enum { FEWEST_PIXELS = 16 };
	struct size size = image_size(image);
	g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
	int name = name_of(paint);
	unsigned all = 0, most = 0;
	uint32_t commonest = 0;
	for (int y = 1; name >= 0 && y < size.height; y++) {
		const uint32_t *row = image_row(image, y), *above = image_row(image, y - 1);
		for (int x = 1; x < size.width; x++) {
			uint32_t colour = pixel_straight(row[x]);
			if (row[x] != row[x - 1] || row[x] != above[x] || name_of(colour) != name)
				continue;
			void *key = GUINT_TO_POINTER(colour); // NOLINT
			unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + 1;
			g_hash_table_insert(counts, key, GUINT_TO_POINTER(count)); // NOLINT
			commonest = count > most ? colour : commonest;
			most = MAX(most, count);
			all++;
		}
	}
	return most >= FEWEST_PIXELS && most >= all / 4 ? 0xff000000 | commonest : 0;
}
