#include <stdlib.h>

#include "cli/commands.h"
#include "cli/options.h"
#include "daemon/daemon.h"
#include "daemon/settings_loader.h"
#include "daemon/watcher.h"

static const struct syntax syntax = {
	.help = "Usage: snowpane run [OPTION]... [SCENE]\n"
		"Shows the scene, or what the settings name, until it is stopped.\n"
		"SCENE and the options take the place of what the settings say.\n\n"
		"  --config FILE     the settings to use\n"
		"  --backend NAME    drm, fbdev or headless\n"
		"  --size WxH        the screen's mode, before any rotation\n"
		"  --rotate DEGREES  0, 90, 180 or 270, clockwise\n"
		"  --planes N        use at most this many planes\n"
		"  --seed N          the same number gives the same snow\n"
		"  --state DIR       where to keep the last good settings and a cache\n"
		"  --socket PATH     where to listen for status, reload and the like\n",
	.long_options =
		(const struct option[]){
			{ "config", required_argument, NULL, 'c' },
			{ "backend", required_argument, NULL, 'b' },
			{ "size", required_argument, NULL, 's' },
			{ "rotate", required_argument, NULL, 'r' },
			{ "planes", required_argument, NULL, 'p' },
			{ "seed", required_argument, NULL, 'e' },
			{ "state", required_argument, NULL, 't' },
			{ "socket", required_argument, NULL, 'k' },
			{ 0 },
		},
	.most_operands = 1,
};

static void take_option(int option, struct daemon_options *options)
{
	static const char *const backends[] = { "drm", "fbdev", "headless", NULL };
	static const enum backend_kind kinds[] = { BACKEND_DRM, BACKEND_FBDEV, BACKEND_HEADLESS };
	struct overrides *overrides = &options->overrides;
	switch (option) {
	case 'c':
		options->settings_path = optarg;
		break;
	case 'b':
		overrides->backend = kinds[option_choice("--backend", backends)];
		break;
	case 's':
		option_size(&overrides->width, &overrides->height);
		break;
	case 'r':
		overrides->has_rotation = true;
		overrides->rotation = option_rotation();
		break;
	case 'p':
		overrides->planes = (int)option_number("--planes", 1, 64);
		break;
	case 'e':
		options->seed = options->head_start_seed = option_number("--seed", 0, UINT64_MAX);
		break;
	case 't':
		options->state_folder = optarg;
		break;
	default:
		options->socket_path = optarg;
	}
}

int command_run(int argc, char **argv)
{
	struct daemon_options options = { .seed = clock_ns(CLOCK_REALTIME) };
	for (int option; (option = option_next(argc, argv, &syntax)) != -1;)
		take_option(option, &options);
	options.overrides.scene = argv[optind];
	if (argv[optind] && !argv[optind][0])
		usage_error("the scene's name is empty");
	return daemon_run(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_read_settings(UNUSED int argc, char **argv)
{
	return settings_loader_serve(argv[1]) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_watch_files(int argc, char **argv)
{
	time_t since = argc > 1 ? (time_t)strtoll(argv[1], NULL, 10) : 0;
	return watcher_serve(since) ? EXIT_SUCCESS : EXIT_FAILURE;
}
