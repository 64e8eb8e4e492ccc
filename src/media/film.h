/* Videos and animations, which an optional program decodes. Problems are as in decoder.h. */
#pragma once

#include "media/raster.h"

bool film_can_play(void);
/* Like raster_decode(), for the first frame of a video. */
bool film_decode_first(struct raster *raster, struct problem *problem);
/* Fills in the `frames` of a raster that has been decoded. */
bool film_decode_all(struct raster *raster, struct problem *problem);
