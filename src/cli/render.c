#include "cli/commands.h"
#include "cli/options.h"

int command_render(int argc, char **argv)
{
	static const struct syntax syntax = { .help = "Usage: snowpane render SCENE -o FILE\n" };
	option_next(argc, argv, &syntax);
	usage_error("render is not built yet");
}
