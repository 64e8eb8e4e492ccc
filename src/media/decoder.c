#include "media/decoder.h"

#include "base/bounds.h"

bool raster_set_size(struct raster *raster, struct size size, struct problem *problem)
{
	if ((int64_t)size.width * size.height > MAX_PICTURE_MEGAPIXELS * INT64_C(1000000) ||
	    imax(size.width, size.height) > MAX_PICTURE_SIDE)
		return problem_set(problem,
				   "has %d x %d pixels, past the limit of %d megapixels or %d on "
				   "a side; scale it down",
				   size.width, size.height, MAX_PICTURE_MEGAPIXELS,
				   MAX_PICTURE_SIDE);
	if (raster->size.width && memcmp(&raster->size, &size, sizeof(size)) != 0)
		return problem_set(problem, "changed while it was being read; try again");
	raster->size = size;
	return true;
}
