#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/remote.h"
#include "cli/target.h"
#include "daemon/ask.h"
#include "player/png.h"

static bool save(char *result, size_t size, const char *path, struct problem *problem)
{
	int width, height;
	uint32_t *pixels = screenshot_pixels(result, size, &width, &height, problem);
	return pixels && png_save(path, pixels, width, height, problem);
}

/* Says why not. */
static bool may_replace(const char *path, const char *socket_path)
{
	struct problem problem;
	struct file_list files;
	files.names =
		remote_call(socket_path, &(struct request){ .verb = VERB_FILES }, &files.size);
	bool spared = files.names && target_spares(path, &files, &problem);
	if (files.names && !spared)
		log_error("%s", problem.text);
	file_list_clear(&files);
	return spared;
}

int command_screenshot(int argc, char **argv)
{
	static const struct option options[] = {
		{ "output", required_argument, NULL, 'o' },
		{ "screen", required_argument, NULL, 's' },
		{ "socket", required_argument, NULL, 'k' },
		{ 0 },
	};
	static const struct syntax syntax = {
		.help = "Usage: snowpane screenshot -o FILE.png [OPTION]...\n"
			"Saves what the daemon shows, upright.\n\n"
			"  -o, --output FILE  the picture to write\n"
			"  --screen NAME      which screen, if not the first\n" SOCKET_HELP,
		.short_options = "o:",
		.long_options = options,
	};
	struct request request = { .verb = VERB_SCREENSHOT };
	const char *socket_path = NULL, *path = NULL;
	for (int option; (option = option_next(argc, argv, &syntax)) != -1;) {
		if (option == 'o')
			path = optarg;
		else if (option == 's')
			snprintf(request.screen, sizeof(request.screen), "%s", optarg);
		else
			socket_path = optarg;
	}
	if (!path)
		usage_error("say where to save the picture, with -o FILE.png");
	target_check_png(path, "screenshot writes .png files");
	if (access(path, F_OK) == 0 && !may_replace(path, socket_path))
		return EXIT_FAILURE;

	size_t size;
	struct problem problem;
	char *result = remote_call(socket_path, &request, &size);
	bool saved = result && save(result, size, path, &problem);
	if (result && !saved)
		log_error("%s", problem.text);
	free(result);
	return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
