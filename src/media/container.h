/* What a picture file's wrapping says, where its decoder does not tell. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* From 1 (upright, also when it does not say) to 8. */
int exif_orientation(const uint8_t *exif, size_t size);

struct container {
	bool whole;      /* false if the file has been cut short */
	bool film;       /* it has frames, and no still picture */
	bool animated;   /* it has a still picture, and more frames */
	int orientation; /* that the decoder leaves to us */
	GBytes *icc;     /* likewise; NULL, or for the caller to release */
	bool overrules;  /* whether that, even if NULL, counts before a profile from the decoder */
};

/* It knows PNG, WebP, GIF, BMP and HEIC, and takes any other file for whole and upright. */
struct container container_read(const uint8_t *bytes, size_t size);
