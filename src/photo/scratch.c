/* Apart from its callers, since clang's analyser takes every g_autofree of SCRATCH() for a leak. */
#include "photo/look.h"

void *scratch_create(size_t count, size_t size)
{
	return g_malloc0_n(count, size);
}

float *plane_create(const struct look *look)
{
	return SCRATCH(float, look->count);
}

float *plane_copy(const struct look *look, const float *plane)
{
	return g_memdup2(plane, look->count * sizeof(*plane));
}
