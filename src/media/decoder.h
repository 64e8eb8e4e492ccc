/* The decoders behind decode.h. Their problems complete a sentence that begins with the file. */
#pragma once

#include "media/container.h"
#include "media/profile.h"
#include "media/raster.h"

#define CUT_SHORT "is cut short; copy it again, or wait until it has been written"
#define CHANGED "changed while it was being read; try again"
#define DAMAGED "is damaged or cut short (%s); copy or export it again"
#define OTHER_KIND "is of a kind that cannot be shown (%s); export it as an ordinary JPEG or PNG"
#define NO_SUCH_PAGE "ends with page %ld; correct `page`"
#define TOO_LARGE "past the limit of %d megapixels or %d on a side; scale it down"
#define NO_MEMORY "cannot be drawn, for there is not enough memory; scale it down"

/* Each fills in the raster's size, orientation and image. */
bool jpeg_decode(struct raster *raster, const uint8_t *bytes, size_t size, struct problem *problem);
bool heic_decode(struct raster *raster, const uint8_t *bytes, size_t size, struct problem *problem);
bool tiff_decode(struct raster *raster, const uint8_t *bytes, size_t size, struct problem *problem);
bool pdf_decode(struct raster *raster, const uint8_t *bytes, size_t size, struct problem *problem);
bool pixbuf_decode(struct raster *raster, const uint8_t *bytes, size_t size,
		   struct problem *problem);

/* Checks it against the limits, and that a file which is read again still has that size. */
bool decoder_set_size(struct raster *raster, struct size size, struct problem *problem);

struct pixels {
	const uint8_t *bytes;
	struct size size;
	size_t stride;
	enum layout layout;
};

/* Makes the image from the whole picture. `icc` may be NULL. */
void decoder_set_pixels(struct raster *raster, struct pixels pixels, GBytes *icc);
