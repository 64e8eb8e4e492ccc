#include <stdlib.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "output/backend.h"

int command_outputs(int argc, char **argv)
{
	static const struct syntax syntax = {
		.help = "Usage: snowpane outputs\n\n"
			"Lists the display cards, their connectors, and the modes of each "
			"screen.\n",
	};
	option_next(argc, argv, &syntax);
	if (outputs_list(stdout))
		return EXIT_SUCCESS;
	fflush(stdout);
	log_error("snowpane: there is no display that can be used");
	return EXIT_FAILURE;
}
