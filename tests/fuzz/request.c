#include <string.h>

#include "daemon/request.h"
#include "fuzz.h"

/* Whatever is accepted is exactly what a client would have sent for it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct request request;
	struct problem problem = { .text = "" };
	if (!request_parse((const char *)data, size, &request, &problem)) {
		REQUIRE(problem.text[0]);
		return 0;
	}
	char line[MAX_REQUEST_BYTES];
	request_format(&request, line);
	REQUIRE(strlen(line) == size + 1 && memcmp(line, data, size) == 0);
	return 0;
}
