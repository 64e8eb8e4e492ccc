#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/target.h"
#include "loader_client/load.h"
#include "player/png.h"

static bool save_map(const char *photo, const char *path, struct problem *problem)
{
	struct file_list files = { 0 };
	struct load_map *map = NULL;
	struct load_request request = { .scene = photo, .map = &map, .files = &files };
	bool saved = load_stages(&request, NULL, problem) && target_spares(path, &files, problem) &&
		     png_save(path, map->pixels, (int)map->width, (int)map->height, problem);
	if (saved && !map->outdoors)
		printf("%s does not seem to be taken out of doors, so %s in it is marked\n", photo,
		       map->unsure ? "little" : "nothing");
	else if (saved && map->unsure)
		printf("Much of this map may be wrong, so %s keeps its own sky, in a cabin's "
		       "window; `scenery = false` in `winter` uses all of it\n",
		       photo);
	free(map);
	file_list_clear(&files);
	return saved;
}

int command_map(int argc, char **argv)
{
	static const struct option options[] = { { "output", required_argument, NULL, 'o' },
						 { 0 } };
	static const struct syntax syntax = {
		.help = "Usage: snowpane map PHOTO -o MAP.png\n"
			"Shows what snowpane sees in a photo: sky in blue, ledges in red, foliage "
			"in\n"
			"green, ground in white, roofs in cyan, windows in yellow, the rest in "
			"black.\n\n"
			"  -o, --output FILE  the picture to write\n",
		.short_options = "o:",
		.long_options = options,
		.least_operands = 1,
		.most_operands = 1,
	};
	const char *path = NULL;
	while (option_next(argc, argv, &syntax) != -1)
		path = optarg;
	if (!path)
		usage_error("say where to save the map, with -o MAP.png");
	target_check_png(path, "map writes .png files");

	struct problem problem;
	if (save_map(argv[optind], path, &problem))
		return EXIT_SUCCESS;
	log_error("%s", problem.text);
	return EXIT_FAILURE;
}
