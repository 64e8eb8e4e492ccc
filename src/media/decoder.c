#include "media/decoder.h"

bool decoder_set_size(struct raster *raster, struct size size, struct problem *problem)
{
	if (raster->size.width && memcmp(&raster->size, &size, sizeof(size)) != 0)
		return problem_set(problem, CHANGED);
	raster->size = size;
	return (MAX(size.width, size.height) <= MAX_PICTURE_SIDE &&
		size.width * size.height <= MAX_PICTURE_MEGAPIXELS * 1000000) ||
	       problem_set(problem, "has %d x %d pixels, " TOO_LARGE, size.width, size.height,
			   MAX_PICTURE_MEGAPIXELS, MAX_PICTURE_SIDE);
}

void decoder_set_pixels(struct raster *raster, struct pixels pixels, GBytes *icc)
{
	struct profile profile;
	profile_init(&profile, pixels.layout, pixels.size.width, icc);
	struct scaler *scaler = scaler_create(pixels.size, raster_wanted_size(raster));
	for (int y = 0; y < pixels.size.height; y++)
		scaler_add_row(scaler, profile_convert(&profile, pixels.bytes + y * pixels.stride));
	raster->image = scaler_result(scaler);
	scaler_destroy(scaler);
	profile_finish(&profile);
}
