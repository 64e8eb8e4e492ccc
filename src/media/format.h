/* What kind of file a picture is, from its first bytes. Its name does not count. */
#pragma once

#include <stddef.h>

#include "base/problem.h"

/* path_is_picture() has the endings of their names. */
enum format {
	FORMAT_UNKNOWN,
	FORMAT_JPEG,
	FORMAT_PNG,
	FORMAT_WEBP,
	FORMAT_HEIC, /* and AVIF */
	FORMAT_GIF,
	FORMAT_TIFF,
	FORMAT_BMP,
	FORMAT_PDF,
	FORMAT_SVG,
	FORMAT_VIDEO,
};

#define NOT_SHOWN "is %s, which cannot be shown; export a picture from it as PNG or JPEG"

enum format format_of(const void *bytes, size_t size);
/* Says what a file of FORMAT_UNKNOWN is instead, to complete a sentence that begins with its name.
 * Returns false. */
bool format_refuse(const void *bytes, size_t size, struct problem *problem);
/* Both in one. */
enum format format_of_file(const char *path, struct problem *problem);
