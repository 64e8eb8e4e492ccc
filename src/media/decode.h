/* Hands a file to the decoder for its format. */
#pragma once

#include "media/raster.h"

/* Decodes a whole file for the uses that are known by now. */
bool raster_decode(struct raster *raster, const char *bytes, size_t size, struct problem *problem);
