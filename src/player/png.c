#include "player/png.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

#include "base/atomic_file.h"

/* Rewrites the pixels in place as bytes of straight RGBA, or of RGB if all are opaque. */
static png_uint_32 straighten(uint32_t *pixels, size_t count)
{
	uint32_t common = UINT32_MAX;
	for (size_t i = 0; i < count; i++)
		common &= pixels[i];
	bool opaque = common >> 24 == 255;
	uint8_t *out = (uint8_t *)pixels;
	for (size_t i = 0; i < count; i++) {
		uint32_t pixel = pixels[i];
		int alpha = (int)(pixel >> 24);
		for (int shift = 16; shift >= 0; shift -= 8) {
			int value = (int)(pixel >> shift & 255);
			*out++ = opaque || !alpha ? value
						  : imin((value * 255 + alpha / 2) / alpha, 255);
		}
		if (!opaque)
			*out++ = alpha;
	}
	return opaque ? PNG_FORMAT_RGB : PNG_FORMAT_RGBA;
}

bool png_write(FILE *file, uint32_t *pixels, int width, int height)
{
	png_image image = {
		.version = PNG_IMAGE_VERSION,
		.width = width,
		.height = height,
		.format = straighten(pixels, (size_t)width * height),
		.flags = PNG_IMAGE_FLAG_FAST,
	};
	return png_image_write_to_stdio(&image, file, 0, pixels, 0, NULL);
}

bool png_save(const char *path, uint32_t *pixels, int width, int height, struct problem *problem)
{
	struct atomic_file atomic;
	if (!atomic_file_begin(&atomic, path, problem))
		return false;
	FILE *file = fopen(atomic.path, "wbe");
	bool written = file && png_write(file, pixels, width, height);
	if (file && fclose(file) != 0)
		written = false;
	if (written)
		return atomic_file_commit(&atomic, problem);
	problem_set(problem, "%s: cannot write it: %s", path, strerror(errno));
	atomic_file_discard(&atomic);
	return false;
}
