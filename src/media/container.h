/* What a picture file's wrapping says, where its decoder does not tell. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/problem.h"

enum format { FORMAT_UNKNOWN, FORMAT_JPEG, FORMAT_PNG, FORMAT_WEBP, FORMAT_HEIC, FORMAT_SVG };

/* From a file's first bytes. Its name does not count. */
enum format format_of(const void *bytes, size_t size);
/* If that is FORMAT_UNKNOWN, the problem completes a sentence that begins with the file's name. */
enum format format_of_file(const char *path, struct problem *problem);

/* From 1 (upright, also when it does not say) to 8. */
int exif_orientation(const uint8_t *exif, size_t size);

struct container {
	bool whole;         /* false if the file has been cut short */
	int orientation;    /* that the decoder leaves to us */
	const uint8_t *icc; /* likewise; within the file's bytes, or NULL */
	size_t icc_size;
};

/* It knows PNG and WebP, and takes any other file for whole and upright. */
struct container container_read(const uint8_t *bytes, size_t size);
