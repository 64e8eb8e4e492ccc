/* What a picture file's wrapping says, where its decoder does not tell. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum format { FORMAT_UNKNOWN, FORMAT_JPEG, FORMAT_PNG, FORMAT_WEBP, FORMAT_HEIC, FORMAT_SVG };
enum { FORMAT_HEAD_BYTES = 256 };

/* From a file's first bytes, padded with zeros and followed by one. Its name does not count. */
enum format format_of(const char head[FORMAT_HEAD_BYTES + 1]);

/* From 1 (upright, also when it does not say) to 8. */
int exif_orientation(const uint8_t *exif, size_t size);

struct container {
	bool whole;         /* false if the file has been cut short */
	int orientation;    /* that the decoder leaves to us */
	const uint8_t *icc; /* likewise; within the file's bytes, or NULL */
	size_t icc_size;
	uint32_t width, height; /* where the decoder tells only after its work; else 0 */
};

/* For PNG, WebP and HEIC. */
struct container container_read(enum format format, const uint8_t *bytes, size_t size);
