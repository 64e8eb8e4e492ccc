/* What the commands' option parsing has in common. Whatever fails here prints why and exits. */
#pragma once

#include <getopt.h>
#include <stdint.h>

#include "base/util.h"

/* What a command accepts. Every command takes --help, which prints `help`. */
struct syntax {
	const char *help;
	const char *short_options;         /* as for getopt(), or NULL */
	const struct option *long_options; /* at most 24, and then a zeroed one */
	int least_operands, most_operands;
};

/* The next option's `val`, with its argument in optarg; or -1, with the operands at optind. */
int option_next(int argc, char **argv, const struct syntax *syntax);
/* Exits with EXIT_USAGE. */
_Noreturn void usage_error(const char *format, ...) PRINTF(1, 2);

/* Each reads optarg. `name` is the option's, such as "--seed". */
uint64_t option_number(const char *name, uint64_t least, uint64_t most);
/* The index in `words`, which ends with NULL. */
int option_choice(const char *name, const char *const *words);
void option_size(int *width, int *height);
int option_rotation(void);
/* Not from optarg, but from `text`: a local time, such as "24 December 18:30". */
time_t option_moment(const char *text);
