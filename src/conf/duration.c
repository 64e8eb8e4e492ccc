#include "conf/duration.h"

#include <string.h>

#include "conf/words.h"

enum { MOST_DAYS = 366 };

static const struct {
	double seconds;
	const char *const names[6];
} units[] = {
	{ 0.001, { "ms" } },
	{ 1, { "s", "sec", "secs", "second", "seconds" } },
	{ 60, { "m", "min", "mins", "minute", "minutes" } },
	{ 3600, { "h", "hr", "hrs", "hour", "hours" } },
	{ 86400, { "d", "day", "days" } },
	{ 7 * 86400, { "w", "week", "weeks" } },
};

/* Not strtod, which follows the locale and takes "inf" and hexadecimal. */
static bool read_number(const char **text, double *number)
{
	const char *at = *text;
	double scale = 1;
	int digits = 0;
	for (*number = 0; *at >= '0' && *at <= '9'; at++, digits++)
		*number = *number * 10 + (*at - '0');
	if (*at == '.')
		for (at++; *at >= '0' && *at <= '9'; at++, digits++)
			*number += (*at - '0') / (scale *= 10);
	*text = at + strspn(at, " ");
	return digits > 0;
}

/* In seconds; 0 if there is none. */
static double read_unit(const char **text)
{
	size_t length = strspn(*text, LETTERS);
	for (size_t i = 0; i < LENGTH(units); i++) {
		if (words_find(units[i].names, *text, length) >= 0) {
			*text += length + strspn(*text + length, " ");
			return units[i].seconds;
		}
	}
	return 0;
}

bool duration_parse(const char *text, double *seconds, struct problem *problem)
{
	const char *at = text + strspn(text, " ");
	int shown = excerpt_length(text);
	double total = 0;
	do {
		double number;
		bool has_number = read_number(&at, &number);
		if (has_number && !*at && number == 0)
			break;
		if (has_number && !*at)
			return problem_set(problem, "\"%.*s\" needs a unit; add s, m, h or d",
					   shown, text);
		if (has_number && *at == ',')
			return problem_set(problem,
					   "\"%.*s\" has a comma; write decimals with a point, as "
					   "in \"1.5h\"",
					   shown, text);
		double unit = has_number ? read_unit(&at) : 0;
		if (unit == 0)
			return problem_set(problem,
					   "\"%.*s\" is not a length of time; write it like "
					   "\"45s\", \"10m\", \"1h30m\" or \"7d\"",
					   shown, text);
		total += number * unit;
	} while (*at);
	if (total > MOST_DAYS * 86400.0)
		return problem_set(problem, "\"%.*s\" is too long; the limit is %d days", shown,
				   text, MOST_DAYS);
	*seconds = total;
	return true;
}
