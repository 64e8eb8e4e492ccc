#include "media/profile.h"

#include <glib.h>
#include <lcms2.h>
#include <stdbool.h>

void profile_init(struct profile *profile, enum layout layout, int width, const void *icc,
		  size_t icc_size)
{
	static const cmsUInt32Number types[] = {
		[LAYOUT_RGB] = TYPE_RGB_8,
		[LAYOUT_RGBA] = TYPE_RGBA_8,
		[LAYOUT_CMYK] = TYPE_CMYK_8,
		[LAYOUT_INVERTED_CMYK] = TYPE_CMYK_8_REV,
	};
	*profile = (struct profile){ layout, NULL, width, g_new0(uint32_t, width) };
	cmsHPROFILE from = icc ? cmsOpenProfileFromMem(icc, icc_size) : NULL;
	if (!from)
		return;
	cmsHPROFILE to = cmsCreate_sRGBProfile();
	profile->transform = cmsCreateTransform(from, types[layout], to, TYPE_RGBA_8,
						INTENT_PERCEPTUAL, cmsFLAGS_HIGHRESPRECALC);
	cmsCloseProfile(to);
	cmsCloseProfile(from);
}

void profile_finish(struct profile *profile)
{
	if (profile->transform)
		cmsDeleteTransform(profile->transform);
	g_free(profile->row);
}

/* Darkens the first three bytes by `factor` out of 255. */
static uint32_t pack(const uint8_t *rgb, uint32_t factor, uint32_t alpha)
{
	if (factor == 255)
		return alpha << 24 | rgb[0] << 16 | rgb[1] << 8 | rgb[2];
	return alpha << 24 | (rgb[0] * factor + 127) / 255 << 16 |
	       (rgb[1] * factor + 127) / 255 << 8 | (rgb[2] * factor + 127) / 255;
}

const uint32_t *profile_convert(const struct profile *profile, const uint8_t *bytes)
{
	uint32_t *row = profile->row;
	enum layout layout = profile->layout;
	if (!profile->transform && (layout == LAYOUT_CMYK || layout == LAYOUT_INVERTED_CMYK)) {
		/* With nothing known of the press, its inks are taken to be perfect. */
		uint8_t flip = layout == LAYOUT_CMYK ? 255 : 0;
		for (int x = 0; x < profile->width; x++, bytes += 4) {
			uint8_t light[] = { bytes[0] ^ flip, bytes[1] ^ flip, bytes[2] ^ flip };
			row[x] = pack(light, bytes[3] ^ flip, 255);
		}
		return row;
	}
	if (profile->transform)
		cmsDoTransform(profile->transform, bytes, row, profile->width);
	const uint8_t *rgb = profile->transform ? (const uint8_t *)row : bytes;
	int step = profile->transform || layout == LAYOUT_RGBA ? 4 : 3;
	for (int x = 0; x < profile->width; x++, rgb += step) {
		uint32_t alpha = layout == LAYOUT_RGBA ? bytes[4 * x + 3] : 255;
		row[x] = pack(rgb, alpha, alpha);
	}
	return row;
}
