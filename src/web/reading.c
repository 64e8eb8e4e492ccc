#include "web/reading.h"

#include <string.h>

#include "base/paths.h"
#include "conf/file.h"
#include "scene/scene.h"
#include "web/notation.h"

static GPtrArray *places; /* to which the settings are confined */

/* The files that the published settings name or include: the administrator has chosen those. */
static const char *const *trusted_files(const struct draft *draft)
{
	g_clear_pointer(&places, g_ptr_array_unref);
	places = g_ptr_array_new_with_free_func(g_free);
	g_ptr_array_add(places, g_strdup(SETTINGS_FOLDER));
	struct problem unused;
	file_confine(NULL);
	const char *text = draft->published;
	struct conf *conf = text ? conf_parse(draft->path, text, strlen(text), &unused) : NULL;
	struct settings *settings = g_new0(struct settings, 1);
	if (conf) {
		struct file_list files;
		settings_parse(settings, conf_root(conf), &unused);
		files.names = (char *)conf_files(conf, &files.size);
		for (const char *path = NULL; (path = file_list_next(&files, path));)
			g_ptr_array_add(places, g_strdup(path));
		for (int i = 0; i < settings->screen_count; i++)
			if (g_file_test(settings->screens[i].logo.path, G_FILE_TEST_IS_REGULAR))
				g_ptr_array_add(places, g_strdup(settings->screens[i].logo.path));
	}
	g_free(settings);
	conf_destroy(conf);
	g_ptr_array_add(places, NULL);
	return (const char *const *)places->pdata;
}

void reading_confine(const struct draft *draft)
{
	if (draft->is_scene)
		site_confine(draft->folder);
	else
		file_confine(trusted_files(draft));
}

static struct conf *parse(const struct draft *draft, const char *text, struct refusal *refusal)
{
	reading_confine(draft);
	return conf_parse(draft->path, text, strlen(text), &refusal->problem);
}

/* Any scene may draw the logo, so it is held to the same as an include. */
static bool check_logos(const struct settings *settings, struct refusal *refusal)
{
	for (int i = 0; i < settings->screen_count; i++) {
		const struct logo *logo = &settings->screens[i].logo;
		if (logo->path[0] &&
		    !path_is_within(logo->path, (const char *const *)places->pdata))
			return problem_at(&refusal->problem,
					  (struct origin){ logo->file, logo->line, "logo" },
					  "the logo must be a file that has been uploaded, such as "
					  "\"" SETTINGS_FOLDER "/logo.png\"");
	}
	return true;
}

struct settings *reading_settings(const struct draft *draft, const char *text,
				  struct refusal *refusal)
{
	struct settings *settings = g_new0(struct settings, 1);
	struct conf *conf = parse(draft, text, refusal);
	bool read = conf && settings_parse(settings, conf_root(conf), &refusal->problem) &&
		    check_logos(settings, refusal);
	conf_destroy(conf);
	if (!read)
		g_clear_pointer(&settings, g_free);
	return settings;
}

static bool find_scene(char path[PATH_MAX], const struct settings *settings, int scene,
		       struct problem *problem)
{
	return path_of_scene(path, settings_scene_name(settings, scene),
			     settings_scene_origin(settings, scene), problem);
}

static bool names(const struct settings *settings, const char *path)
{
	char other[PATH_MAX];
	for (int i = 0; settings && i < settings->scene_count; i++)
		if (find_scene(other, settings, i, &(struct problem){ 0 }) && !strcmp(other, path))
			return true;
	return false;
}

/* Refuses settings that name a scene which is neither shipped, nor own and published, nor named by
 * the published settings. */
static bool check_scene_names(const struct draft *draft, const struct settings *settings,
			      struct refusal *refusal)
{
	char path[PATH_MAX], shipped[PATH_MAX];
	path_of_shipped(shipped);
	g_autofree struct settings *published =
		draft->published ? reading_settings(draft, draft->published, &(struct refusal){ 0 })
				 : NULL;
	for (int i = 0; i < settings->scene_count; i++) {
		struct origin origin = settings_scene_origin(settings, i);
		const char *name = settings_scene_name(settings, i);
		if (settings->timetable.seasons.named[i])
			continue;
		if (!find_scene(path, settings, i, &refusal->problem))
			return false;
		if (!origin.file || names(published, path))
			continue;
		if (!path_is_within(path, (const char *[]){ OWN_FOLDER, shipped, NULL }))
			return problem_at(&refusal->problem, origin,
					  "\"%s\" is neither a shipped scene nor one of the "
					  "editor's, which are called \"" OWN_FOLDER "/NAME\"",
					  name);
		if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || basename(path)[0] == '.')
			return problem_at(&refusal->problem, origin,
					  "\"%s\" has not been published; publish that scene first",
					  name);
	}
	return true;
}

bool reading_check(const struct draft *draft, const char *text, cJSON **value,
		   struct refusal *refusal)
{
	struct conf *conf = parse(draft, text, refusal);
	if (!conf)
		return false;
	if (value)
		*value = notation_to_json(conf_root(conf));
	if (draft->is_scene) {
		struct scene *scene = scene_from_conf(conf, SCREEN_LANDSCAPE, &refusal->problem);
		bool read = scene;
		scene_destroy(scene);
		return read;
	}
	conf_destroy(conf);
	g_autofree struct settings *settings = reading_settings(draft, text, refusal);
	return settings && check_scene_names(draft, settings, refusal);
}

bool reading_uses(const struct settings *settings, const char *folder)
{
	char path[PATH_MAX];
	const char *const within[] = { folder, NULL };
	bool used[MAX_SCENE_NAMES] = { 0 };
	for (int i = 0; settings && i < settings->screen_count; i++)
		settings_mark_used(settings, &settings->screens[i].schedule, 0, used);
	for (int i = 0; i < MAX_SCENE_NAMES; i++)
		if (used[i] && find_scene(path, settings, i, &(struct problem){ 0 }) &&
		    path_is_within(path, within))
			return true;
	return false;
}

struct settings *reading_current_settings(bool drafted)
{
	struct refusal unused;
	g_autoptr(open_draft) draft = draft_open(SETTINGS_ID, &unused);
	struct settings *settings =
		draft && drafted ? reading_settings(draft, draft->text, &unused) : NULL;
	if (!settings && draft && draft->published)
		return reading_settings(draft, draft->published, &unused);
	return settings;
}

struct load_request reading_request(const char *scene, const struct settings *settings, time_t when)
{
	struct load_request request = { .scene = scene, .now = when, .seed = 1 };
	if (settings)
		settings_shop(settings, &settings->screens[0], when, &request.shop);
	request.shop.dimness = 0;
	return request;
}

bool reading_try(const char *scene, const struct settings *settings, struct refusal *refusal)
{
	struct load_request request = reading_request(scene, settings, time(NULL));
	struct stage *stages[2] = { 0 };
	request.views[0] = (struct view){ 640, 360, 0 };
	request.views[1] = (struct view){ 360, 640, 0 };
	bool loaded = load_stages(&request, stages, &refusal->problem);
	stage_destroy(stages[0]);
	stage_destroy(stages[1]);
	return loaded;
}
