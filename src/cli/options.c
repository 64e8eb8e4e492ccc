#include "cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/view.h"
#include "cli/commands.h"
#include "conf/moment.h"
#include "conf/words.h"

enum { MAX_OPTIONS = 24 };

void usage_error(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	fputs("snowpane: ", stderr);
	vfprintf(stderr, format, arguments);
	fputc('\n', stderr);
	va_end(arguments);
	exit(EXIT_USAGE);
}

int option_next(int argc, char **argv, const struct syntax *syntax)
{
	struct option options[MAX_OPTIONS + 2] = { { "help", no_argument, NULL, 'h' } };
	for (int i = 0; i < MAX_OPTIONS && syntax->long_options && syntax->long_options[i].name;
	     i++)
		options[i + 1] = syntax->long_options[i];
	char letters[2 * MAX_OPTIONS];
	snprintf(letters, sizeof(letters), "h%s",
		 syntax->short_options ? syntax->short_options : "");

	int option = getopt_long(argc, argv, letters, options, NULL);
	if (option == 'h') {
		fputs(syntax->help, stdout);
		exit(EXIT_SUCCESS);
	}
	if (option == '?')
		usage_error("see \"snowpane %s --help\"", argv[0]);
	if (option == -1 && argc - optind > syntax->most_operands)
		usage_error("%s does not expect \"%s\"; see \"snowpane %s --help\"", argv[0],
			    argv[optind + syntax->most_operands], argv[0]);
	if (option == -1 && argc - optind < syntax->least_operands)
		usage_error("an argument is missing\n%.*s", (int)strcspn(syntax->help, "\n"),
			    syntax->help);
	return option;
}

/* Returns what follows the digits, or NULL if there are none or too many. */
static const char *read_digits(const char *text, uint64_t *number)
{
	char *end;
	errno = 0;
	*number = strtoull(text, &end, 10);
	return isdigit((unsigned char)text[0]) && errno == 0 ? end : NULL;
}

uint64_t option_number(const char *name, uint64_t least, uint64_t most)
{
	uint64_t number;
	const char *rest = read_digits(optarg, &number);
	if (!rest || *rest || number < least || number > most)
		usage_error("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"",
			    name, least, most, optarg);
	return number;
}

int option_choice(const char *name, const char *const *words)
{
	int index = words_find(words, optarg, strlen(optarg));
	if (index >= 0)
		return index;
	char list[256];
	words_join(list, sizeof(list), words, "");
	usage_error("%s takes %s, not \"%s\"", name, list, optarg);
}

void option_size(int *width, int *height)
{
	uint64_t across, down = 0;
	const char *rest = read_digits(optarg, &across);
	rest = rest && tolower((unsigned char)*rest) == 'x' ? read_digits(rest + 1, &down) : NULL;
	if (!rest || *rest || across > INT32_MAX || down > INT32_MAX)
		usage_error("--size takes a size such as 1920x1080, not \"%s\"", optarg);
	struct problem problem;
	if (!view_check((struct view){ (int)across, (int)down, 0 }, &problem))
		usage_error("%s", problem.text);
	*width = (int)across;
	*height = (int)down;
}

int option_rotation(void)
{
	return 90 * option_choice("--rotate", (const char *[]){ "0", "90", "180", "270", NULL });
}

time_t option_moment(const char *text)
{
	time_t when = time(NULL);
	struct problem problem;
	if (!moment_parse(text, when, &when, &problem))
		usage_error("%s\nA time is written like \"24 December 18:30\".", problem.text);
	return when;
}
