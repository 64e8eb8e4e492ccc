#include "media/decoder.h"

#include <inttypes.h>

#include "base/bounds.h"

bool decoder_check_size(uint32_t width, uint32_t height, struct problem *problem)
{
	if (MAX(width, height) <= MAX_PICTURE_SIDE &&
	    width * height <= MAX_PICTURE_MEGAPIXELS * 1000000)
		return true;
	return problem_set(problem,
			   "has %" PRIu32 " x %" PRIu32
			   " pixels, past the limit of %d megapixels or "
			   "%d on a side; scale it down",
			   width, height, MAX_PICTURE_MEGAPIXELS, MAX_PICTURE_SIDE);
}

bool decoder_set_size(struct raster *raster, struct size size, struct problem *problem)
{
	if (raster->size.width && memcmp(&raster->size, &size, sizeof(size)) != 0)
		return problem_set(problem, "changed while it was being read; try again");
	raster->size = size;
	return decoder_check_size(size.width, size.height, problem);
}
