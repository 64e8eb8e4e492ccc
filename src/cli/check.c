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

static void print_warnings(const char *warnings, const char *already)
{
	for (const char *line = warnings; *line; line += strspn(line, "\n")) {
		int length = (int)strcspn(line, "\n");
		if (!memmem(already, strlen(already), line, length))
			log_warning("%.*s", length, line);
		line += length;
	}
}

static bool check_scene(const char *path)
{
	struct problem problem;
	struct load_request request = { .path = path,
					.view = { 1920, 1080, 0 },
					.now = time(NULL) };
	struct stage *landscape = load_stage(&request, &problem);
	if (!landscape)
		return fail(&problem);
	print_warnings(stage_warnings(landscape), "");
	request.view.rotation = 90;
	struct stage *portrait = load_stage(&request, &problem);
	bool loaded = portrait || fail(&problem);
	if (portrait)
		print_warnings(stage_warnings(portrait), stage_warnings(landscape));
	stage_destroy(portrait);
	stage_destroy(landscape);
	return loaded;
}

/* The default is the first of the scenes, whether or not any screen is left with it. */
static bool needs_checking(const struct settings *settings, int scene)
{
	bool default_used = false;
	for (int i = 0; i < settings->screen_count; i++)
		default_used |= settings->screens[i].schedule.playlist.first == 0;
	for (int earlier = !default_used; earlier < scene; earlier++)
		if (settings->scenes[earlier].file == settings->scenes[scene].file &&
		    !strcmp(settings_scene_name(settings, earlier),
			    settings_scene_name(settings, scene)))
			return false;
	return scene > 0 || default_used;
}

static bool check_named_scenes(const struct settings *settings)
{
	bool good = true;
	for (int scene = 0; scene < settings->scene_count; scene++) {
		char path[PATH_MAX];
		struct problem problem;
		if (needs_checking(settings, scene))
			good &= settings_scene_path(settings, scene, path, &problem)
					? check_scene(path)
					: fail(&problem);
	}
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
	struct conf *conf =
		path_of_scene(path, name, NULL, &problem) ? conf_open(path, &problem) : NULL;
	if (!conf)
		return fail(&problem);
	bool is_settings = settings_recognise(conf_root(conf), path);
	bool good = is_settings ? check_settings(conf_root(conf)) : check_scene(path);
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
