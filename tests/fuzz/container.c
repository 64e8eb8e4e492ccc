/* The little of a picture file that is not left to a decoder. */
#include "media/container.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct container container = container_read(data, size);
	REQUIRE(container.orientation >= 1 && container.orientation <= 8);
	g_bytes_unref(container.icc);
	int orientation = exif_orientation(data, size);
	REQUIRE(orientation >= 1 && orientation <= 8);
	return 0;
}
