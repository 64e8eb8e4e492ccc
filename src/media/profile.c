#include "media/profile.h"

#include <glib.h>
#include <lcms2.h>
#include <stdbool.h>

void profile_init(struct profile *profile, enum layout layout, int width, GBytes *icc)
{
	static const cmsUInt32Number types[] = {
		[LAYOUT_RGB] = TYPE_RGB_8,
		[LAYOUT_RGBA] = TYPE_RGBA_8,
		[LAYOUT_CMYK] = TYPE_CMYK_8,
		[LAYOUT_CMYKA] = TYPE_CMYK_8 | EXTRA_SH(1),
		[LAYOUT_INVERTED_CMYK] = TYPE_CMYK_8_REV,
	};
	*profile = (struct profile){ layout, NULL, width, g_new0(uint32_t, width) };
	cmsHPROFILE from =
		icc ? cmsOpenProfileFromMem(g_bytes_get_data(icc, NULL), g_bytes_get_size(icc))
		    : NULL;
	if (!from)
		return;
	cmsUInt32Number type = types[layout];
	if (cmsGetColorSpace(from) == cmsSigGrayData && T_COLORSPACE(type) == PT_RGB)
		type = TYPE_GRAY_8 | EXTRA_SH(2 + T_EXTRA(type));
	cmsHPROFILE to = cmsCreate_sRGBProfile();
	profile->transform = cmsCreateTransform(from, type, to, TYPE_RGBA_8, INTENT_PERCEPTUAL,
						cmsFLAGS_HIGHRESPRECALC);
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
	bool inks = layout != LAYOUT_RGB && layout != LAYOUT_RGBA;
	bool has_alpha = layout == LAYOUT_RGBA || layout == LAYOUT_CMYKA;
	int size = 3 + inks + has_alpha;
	if (!profile->transform && inks) {
		/* With nothing known of the press, its inks are taken to be perfect. */
		uint8_t flip = layout == LAYOUT_INVERTED_CMYK ? 0 : 255;
		for (int x = 0; x < profile->width; x++, bytes += size) {
			uint8_t light[] = { bytes[0] ^ flip, bytes[1] ^ flip, bytes[2] ^ flip };
			uint32_t alpha = has_alpha ? bytes[4] : 255;
			row[x] = pack(light, (bytes[3] ^ flip) * alpha / 255, alpha);
		}
		return row;
	}
	if (profile->transform)
		cmsDoTransform(profile->transform, bytes, row, profile->width);
	const uint8_t *rgb = profile->transform ? (const uint8_t *)row : bytes;
	int step = profile->transform ? 4 : size;
	for (int x = 0; x < profile->width; x++, rgb += step) {
		uint32_t alpha = has_alpha ? bytes[size * x + size - 1] : 255;
		row[x] = pack(rgb, alpha, alpha);
	}
	return row;
}
