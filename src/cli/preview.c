#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/paths.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "settings/seasons.h"

static const struct option options[] = {
	{ "size", required_argument, NULL, 's' },
	{ "at", required_argument, NULL, 'w' },
	{ "screen", required_argument, NULL, 'r' },
	{ "config", required_argument, NULL, 'c' },
	{ 0 },
};

static const struct syntax syntax = {
	.help = "Usage: snowpane preview SCENE|SETTINGS [OPTION]...\n"
		"Shows a scene in a desktop window, and loads it again whenever it is saved.\n"
		"A click prints the coordinates of a point. The window lists its keys.\n"
		"\n"
		"  --size WxH     the window's size at first (default 1280x720)\n"
		"  --at WHEN      start the clock at a local time, such as \"24 December 6pm\"\n"
		"  --screen NAME  which screen of the settings; default the first\n"
		"  --config FILE  the settings that give the scene its hours and values\n",
	.long_options = options,
	.least_operands = 1,
	.most_operands = 1,
};

/* The window is a program of its own, so that a kiosk needs no desktop libraries. */
int command_preview(int argc, char **argv)
{
	int width = 1280, height = 720;
	const char *config = "", *screen = "";
	char ahead[24] = "0";
	for (int option; (option = option_next(argc, argv, &syntax)) != -1;)
		if (option == 's')
			option_size(&width, &height);
		else if (option == 'w')
			snprintf(ahead, sizeof(ahead), "%lld",
				 (long long)option_moment(optarg) - time(NULL));
		else
			*(option == 'c' ? &config : &screen) = optarg;

	char scene[PATH_MAX] = SEASONS, helper[PATH_MAX], across[16], down[16];
	struct problem problem;
	if (strcasecmp(argv[optind], SEASONS) != 0 &&
	    !path_of_scene(scene, argv[optind], (struct origin){ 0 }, &problem)) {
		log_error("%s", problem.text);
		return EXIT_FAILURE;
	}
	path_of_helper(helper, "snowpane-preview");
	snprintf(across, sizeof(across), "%d", width);
	snprintf(down, sizeof(down), "%d", height);
	execl(helper, helper, scene, across, down, ahead, config, screen, (char *)NULL);

	if (errno == ENOENT)
		log_error("snowpane: the preview window is not installed; install the package "
			  "snowpane-preview, or draw a picture with \"snowpane render\"");
	else
		log_error("snowpane: cannot run %s: %s", helper, strerror(errno));
	return EXIT_FAILURE;
}
