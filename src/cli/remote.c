#include "cli/remote.h"

#include <stdlib.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "daemon/ask.h"

char *remote_call(const char *socket_path, const struct request *request, size_t *size)
{
	struct problem problem;
	char *result = daemon_ask(socket_path, request, size, &problem);
	if (!result)
		log_error("%s", problem.text);
	return result;
}

/* For the commands that have no result but their outcome. */
static int order(int argc, char **argv, enum verb verb, const char *help)
{
	static const struct option options[] = { { "socket", required_argument, NULL, 'k' },
						 { 0 } };
	const char *socket_path = NULL;
	while (option_next(argc, argv, &(struct syntax){ .help = help, .long_options = options }) !=
	       -1)
		socket_path = optarg;
	size_t size;
	char *result = remote_call(socket_path, &(struct request){ .verb = verb }, &size);
	int status = result ? EXIT_SUCCESS : EXIT_FAILURE;
	free(result);
	return status;
}

int command_clear(int argc, char **argv)
{
	return order(argc, argv, VERB_CLEAR,
		     "Usage: snowpane clear [OPTION]...\n"
		     "Removes the fallen snow from every screen.\n\n" SOCKET_HELP);
}

int command_reload(int argc, char **argv)
{
	return order(
		argc, argv, VERB_RELOAD,
		"Usage: snowpane reload [OPTION]...\n"
		"Has the daemon read its settings and scenes again, and waits for the outcome.\n"
		"If anything is broken, this says why and nothing changes.\n\n" SOCKET_HELP);
}
