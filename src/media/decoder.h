/* The decoders behind raster.h. Their problems complete a sentence that begins with the file. */
#pragma once

#include "media/raster.h"

#define CUT_SHORT "is cut short; copy it again, or wait until it has been written"
#define DAMAGED "is damaged (%s); export it again"

/* Against the limits. */
bool decoder_check_size(uint32_t width, uint32_t height, struct problem *problem);
/* Also checks it, and that a file which is read again still has that size. */
bool decoder_set_size(struct raster *raster, struct size size, struct problem *problem);

/* Opening fills in the size and orientation. Decoding shrinks to `size`, as it is stored. */
bool jpeg_open(struct raster *raster, struct problem *problem);
cairo_surface_t *jpeg_decode(struct raster *raster, struct size size, struct problem *problem);
bool pixbuf_open(struct raster *raster, struct problem *problem);
cairo_surface_t *pixbuf_decode(struct raster *raster, struct size size, struct problem *problem);
