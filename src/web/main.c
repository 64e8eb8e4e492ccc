/* snowpane-web COMMAND [OPTION]..., which `snowpane` runs in its own place. */
#include <locale.h>
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "cli/commands.h"
#include "web/commands.h"

static const struct {
	const char *name;
	web_command *run;
} commands[] = {
	{ "serve", command_serve },   { "pair", command_pair },     { "notice", command_notice },
	{ "import", command_import }, { "export", command_export },
};

int main(int argc, char **argv)
{
	struct refusal refusal = { .problem.text = "cannot get random numbers" };
	/* For the names in an archive. */
	setlocale(LC_CTYPE, "C.UTF-8");
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
	for (size_t i = 0; argc > 1 && i < LENGTH(commands); i++) {
		if (strcmp(argv[1], commands[i].name) != 0)
			continue;
		if (sodium_init() >= 0 && commands[i].run(argc - 1, argv + 1, &refusal))
			return EXIT_SUCCESS;
		log_error("%s", refusal.problem.text);
		return EXIT_FAILURE;
	}
	log_error("snowpane-web is run by snowpane");
	return EXIT_USAGE;
}
