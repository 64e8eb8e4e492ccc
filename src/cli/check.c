#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/paths.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "settings/settings.h"
#include "stage/load.h"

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

static bool check_scene(const char *scene, struct origin named)
{
	struct problem problem;
	struct stage *stages[2];
	struct load_request request = { .scene = scene,
					.named = named,
					.views = { { 1920, 1080, 0 }, { 1920, 1080, 90 } },
					.now = time(NULL) };
	if (!load_stages(&request, stages, &problem))
		return fail(&problem);
	print_warnings(stage_warnings(stages[0]));
	stage_destroy(stages[0]);
	stage_destroy(stages[1]);
	return true;
}

static bool check_named_scenes(const struct settings *settings)
{
	bool good = true, used[MAX_SCENE_NAMES] = { 0 };
	for (int i = 0; i < settings->screen_count; i++)
		settings_mark_used(settings, &settings->screens[i].schedule, 0, used);
	for (int scene = 0; scene < settings->scene_count; scene++)
		if (used[scene])
			good &= check_scene(settings_scene_name(settings, scene),
					    settings_scene_origin(settings, scene));
	return good;
}

static bool check_settings(const struct conf_value *root)
{
	struct problem problem = { .text = "out of memory" };
	struct settings *settings = calloc(1, sizeof(*settings));
	bool good = settings && settings_parse(settings, root, &problem)
			    ? check_named_scenes(settings)
			    : fail(&problem);
	free(settings);
	return good;
}

static bool check_file(const char *name)
{
	char path[PATH_MAX];
	struct problem problem;
	struct conf *conf = path_of_scene(path, name, (struct origin){ 0 }, &problem)
				    ? conf_open(path, &problem)
				    : NULL;
	if (!conf)
		return fail(&problem);
	bool is_settings = settings_recognise(conf_root(conf), path);
	bool good = is_settings ? check_settings(conf_root(conf))
				: check_scene(path, (struct origin){ 0 });
	if (good)
		printf("%s: %s\n", name,
		       is_settings ? "the settings are good" : "the scene is good");
	conf_destroy(conf);
	return good;
}

int command_check(int argc, char **argv)
{
	static const struct syntax syntax = {
		.help = "Usage: snowpane check FILE...\n"
			"Loads scenes, or settings and every scene that they name, as \"run\" "
			"would,\n"
			"and says what is wrong. Scenes are tried in landscape and in portrait.\n",
		.least_operands = 1,
		.most_operands = INT_MAX,
	};
	option_next(argc, argv, &syntax);
	bool good = true;
	for (int i = optind; i < argc; i++)
		good &= check_file(argv[i]);
	return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
