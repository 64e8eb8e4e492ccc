#include <string.h>

#include "conf/duration.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *text = strndup((const char *)data, size);
	struct problem problem = { .text = "" };
	double seconds = -1;
	if (duration_parse(text, &seconds, &problem))
		REQUIRE(seconds >= 0 && seconds <= 366 * 86400);
	else
		REQUIRE(seconds == -1 && problem.text[0] && !strchr(problem.text, '\n'));
	free(text);
	return 0;
}
