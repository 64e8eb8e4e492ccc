/* The little of a picture file that is not left to a decoder. */
#include <string.h>

#include "fuzz.h"
#include "media/container.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char head[FORMAT_HEAD_BYTES + 1] = "";
	memcpy(head, data, size < FORMAT_HEAD_BYTES ? size : FORMAT_HEAD_BYTES);
	struct container container = container_read(format_of(head), data, size);
	REQUIRE(container.orientation >= 1 && container.orientation <= 8);
	REQUIRE(!container.icc || container.icc + container.icc_size <= data + size);
	int orientation = exif_orientation(data, size);
	REQUIRE(orientation >= 1 && orientation <= 8);
	return 0;
}
