#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/paths.h"
#include "cli/commands.h"
#include "cli/options.h"

static const struct option options[] = { { "size", required_argument, NULL, 's' }, { 0 } };

static const struct syntax syntax = {
	.help = "Usage: snowpane preview SCENE [--size WxH]\n"
		"Shows a scene in a desktop window, and loads it again whenever it is saved.\n"
		"A click prints the coordinates of a point. The window lists its keys.\n"
		"\n"
		"  --size WxH  the window's size at first (default 1280x720)\n",
	.long_options = options,
	.least_operands = 1,
	.most_operands = 1,
};

/* The window is a program of its own, so that a kiosk needs no desktop libraries. */
int command_preview(int argc, char **argv)
{
	int width = 1280, height = 720;
	while (option_next(argc, argv, &syntax) != -1)
		option_size(&width, &height);

	char scene[PATH_MAX], helper[PATH_MAX], across[16], down[16];
	struct problem problem;
	if (!path_of_scene(scene, argv[optind], (struct origin){ 0 }, &problem)) {
		log_error("%s", problem.text);
		return EXIT_FAILURE;
	}
	path_of_helper(helper, "snowpane-preview");
	snprintf(across, sizeof(across), "%d", width);
	snprintf(down, sizeof(down), "%d", height);
	execl(helper, helper, scene, across, down, (char *)NULL);

	if (errno == ENOENT)
		log_error("snowpane: the preview window is not installed; install the package "
			  "snowpane-preview, or draw a picture with \"snowpane render\"");
	else
		log_error("snowpane: cannot run %s: %s", helper, strerror(errno));
	return EXIT_FAILURE;
}
