#include "settings/settings.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/build_config.h"
#include "base/paths.h"
#include "settings/reader.h"

bool settings_recognise(const struct conf_value *root, const char *path)
{
	int known = 0, count = 0;
	for (; conf_member(root, count); count++)
		known += !!keys_find(&settings_keys, settings_keys.root,
				     conf_key(conf_member(root, count)));
	if (path_ends(path, ".conf"))
		return known > 0 || !(conf_get(root, "sky") || conf_get(root, "snow") ||
				      conf_get(root, "objects"));
	return known > 0 && 2 * known >= count;
}

bool settings_parse(struct settings *settings, const struct conf_value *root,
		    struct problem *problem)
{
	struct settings_reader state = { .settings = settings };
	struct screen_settings *common = &state.common;
	struct key_reader reader = { &settings_keys, NULL, &state, problem };
	struct key_group top = { 0 };
	if (!keys_set_defaults(&reader, IN_BACKEND, &settings->backend) ||
	    !keys_set_defaults(&reader, IN_PLAYLIST, &common->schedule.playlist) ||
	    !keys_set_defaults(&reader, IN_SCREEN, common) ||
	    !keys_set_defaults(&reader, IN_SETTINGS, settings) ||
	    !key_group_add(&reader, &top, root, settings_keys.root) ||
	    !keys_read(&reader, &top, IN_BACKEND, &settings->backend) ||
	    !read_playlist(&reader, &top, &common->schedule.playlist) ||
	    !keys_read(&reader, &top, IN_SCREEN, common) ||
	    !keys_read(&reader, &top, IN_SETTINGS, settings))
		return false;
	settings_add_seasons(settings);
	if (settings->screen_count == 0)
		settings->screens[settings->screen_count++] = *common;
	settings->backend.headless_count = settings->screen_count;
	return true;
}

bool settings_open(struct conf **conf, const char *path, struct problem *problem)
{
	bool absent =
		!path && lstat(SNOWPANE_SETTINGS, &(struct stat){ 0 }) != 0 && errno == ENOENT;
	*conf = absent ? NULL : conf_open(path ? path : SNOWPANE_SETTINGS, problem);
	return absent || *conf;
}

bool settings_read(struct settings *settings, const char *path, struct problem *problem)
{
	struct conf *conf;
	bool parsed = settings_open(&conf, path, problem) &&
		      settings_parse(settings, conf ? conf_root(conf) : NULL, problem);
	conf_destroy(conf);
	return parsed;
}

void settings_override(struct settings *settings, const struct overrides *overrides)
{
	struct schedule fixed = { 0 };
	if (overrides->scene)
		settings_fix_scene(settings, overrides->scene, &fixed);
	if (overrides->backend != BACKEND_AUTO)
		settings->backend.kind = overrides->backend;
	for (int i = 0; i < settings->screen_count; i++) {
		struct screen_settings *screen = &settings->screens[i];
		fixed.closed = screen->schedule.closed;
		if (overrides->scene)
			screen->schedule = fixed;
		if (overrides->width) {
			screen->config.width = overrides->width;
			screen->config.height = overrides->height;
		}
		if (overrides->planes)
			screen->config.planes = imin(overrides->planes, MAX_PLANES);
		if (overrides->has_rotation)
			screen->rotation = overrides->rotation;
		/* So that a kiosk's own settings can be tried without its screens. */
		if (settings->backend.kind == BACKEND_HEADLESS) {
			snprintf(screen->connector, sizeof(screen->connector), "HEADLESS-%d",
				 i + 1);
			screen->touch = false;
		}
	}
}
