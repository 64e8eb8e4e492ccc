#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "loader_client/load.h"
#include "settings/proof.h"

static bool fail(const struct problem *problem)
{
	log_error("%s", problem->text);
	return false;
}

/* Both orientations may have the same to say. */
static void print_warnings(const char *warnings)
{
	for (const char *line = warnings; *line; line += strspn(line, "\n")) {
		int length = (int)strcspn(line, "\n");
		if (!memmem(warnings, line - warnings, line, length))
			log_warning("%.*s", length, line);
		line += length;
	}
}

static bool check_scene(const char *scene, struct origin named, const struct shop *shop)
{
	struct problem problem;
	struct stage *stages[3];
	struct load_request request = {
		.scene = scene,
		.named = named,
		.views = { { 1920, 1080, 0 }, { 1920, 1080, 90 }, { 1920, 360, 0 } },
		.now = time(NULL),
		.shop = *shop
	};
	if (!load_stages(&request, stages, &problem))
		return fail(&problem);
	print_warnings(stage_warnings(stages[0]));
	for (size_t i = 0; i < LENGTH(stages); i++)
		stage_destroy(stages[i]);
	return true;
}

/* Each scene is tried once with each screen's values, unless it has failed. */
static bool check_named_scenes(const struct settings *settings)
{
	bool good = true, failed[MAX_SCENE_NAMES] = { 0 };
	bool used[MAX_SCREENS][MAX_SCENE_NAMES] = { 0 };
	settings_warn(settings);
	for (int i = 0; i < settings->screen_count; i++) {
		const struct screen_settings *screen = &settings->screens[i];
		int like = 0;
		while (memcmp(&settings->screens[like].values, &screen->values,
			      sizeof(screen->values)) != 0 ||
		       strcmp(settings->screens[like].logo.path, screen->logo.path) != 0)
			like++;
		settings_mark_used(settings, &screen->schedule, 0, used[like]);
	}
	for (int i = 0; i < settings->screen_count; i++) {
		struct shop shop;
		settings_shop(settings, &settings->screens[i], time(NULL), &shop);
		for (int scene = 0; scene < settings->scene_count; scene++) {
			if (used[i][scene] && !failed[scene])
				failed[scene] =
					!check_scene(settings_scene_name(settings, scene),
						     settings_scene_origin(settings, scene), &shop);
			good &= !failed[scene];
		}
	}
	return good;
}

static bool check_file(const char *name, const char *config)
{
	struct problem problem;
	struct proof proof;
	struct proof_moment moment;
	bool good = proof_init(&proof, (struct proof_options){ name, config, NULL }, &problem) ||
		    fail(&problem);
	if (good && proof.of_settings) {
		good = check_named_scenes(proof.settings);
	} else if (good) {
		proof_at(&proof, time(NULL), &moment);
		good = check_scene(moment.scene, moment.named, &moment.shop);
	}
	if (good)
		printf("%s: %s\n", name,
		       proof.of_settings ? "the settings are good" : "the scene is good");
	proof_finish(&proof);
	return good;
}

int command_check(int argc, char **argv)
{
	static const struct option options[] = { { "config", required_argument, NULL, 'c' },
						 { 0 } };
	static const struct syntax syntax = {
		.help = "Usage: snowpane check [--config FILE] FILE...\n"
			"Loads scenes, or settings and every scene that they name, as \"run\" "
			"would,\n"
			"and says what is wrong. Scenes are tried in landscape, in portrait and as "
			"a banner.\n\n"
			"  --config FILE  the settings that give a scene its hours and values\n",
		.long_options = options,
		.least_operands = 1,
		.most_operands = INT_MAX,
	};
	const char *config = NULL;
	while (option_next(argc, argv, &syntax) != -1)
		config = optarg;
	bool good = true;
	for (int i = optind; i < argc; i++)
		good &= check_file(argv[i], config);
	return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
