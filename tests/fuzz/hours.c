#include <string.h>

#include "conf/hours.h"
#include "conf/moment.h"
#include "fuzz.h"

static void check(const struct hours *hours)
{
	for (int i = 0, earliest = 0; i < hours->count; earliest = hours->spans[i++].to) {
		struct opening span = hours->spans[i];
		REQUIRE(span.from >= earliest && span.from < MINUTES_PER_DAY);
		REQUIRE(span.to > span.from && span.to <= span.from + MINUTES_PER_DAY);
		REQUIRE(hours_span_at(hours, span.from));
		REQUIRE(hours_next_edge(hours, span.from) == span.to);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *text = strndup((const char *)data, size);
	struct problem problem = { .text = "" };
	struct hours hours;
	if (hours_parse(text, &hours, &problem))
		check(&hours);
	else
		REQUIRE(problem.text[0]);
	problem.text[0] = '\0';
	REQUIRE(moment_parse(text, 1800000000, &(time_t){ 0 }, &problem) || problem.text[0]);
	free(text);
	return 0;
}
