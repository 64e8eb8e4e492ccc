#include <string.h>

#include "conf/date.h"
#include "fuzz.h"

/* The C library must know the day, and agree on how far off it is. */
static void check(struct date date)
{
	const struct date epoch = date_of(1970, 1, 1);
	int days = date_days_until(epoch, date);
	REQUIRE(days >= 0 && (date.year || days < 3 * 365));
	time_t noon = (time_t)days * 86400 + 43200;
	struct tm found;
	REQUIRE(gmtime_r(&noon, &found));
	REQUIRE(date_moves(date) || (found.tm_mon + 1 == date.month && found.tm_mday == date.day));
	REQUIRE(!date.year || found.tm_year + 1900 == date.year);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *text = strndup((const char *)data, size);
	struct problem problem = { .text = "" };
	struct date date;
	if (date_parse(text, &date, &problem))
		check(date);
	else
		REQUIRE(problem.text[0] && !strchr(problem.text, '\n'));
	free(text);
	return 0;
}
