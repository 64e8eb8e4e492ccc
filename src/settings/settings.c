#include "settings/settings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/bounds.h"
#include "base/build_config.h"
#include "settings/settings_schedule.h"

#define SCREEN_KEYS                                                                      \
	"connector", "mode", "rotate", "margins", "planes", "bits", "touch", "calendar", \
		PLAYLIST_KEYS

enum { MAX_MARGIN = 1000, MAX_REFRESH_HZ = 500 };

static const char *const screen_keys[] = { SCREEN_KEYS, NULL };
static const char *const root_keys[] = {
	SCREEN_KEYS, "screens", "hours", "backend", "frame_rate", "console_switching", NULL,
};

bool settings_recognise(const struct conf_value *root, const char *path)
{
	int known = 0, count = 0;
	for (; conf_member(root, count); count++)
		for (const char *const *key = root_keys; *key; key++)
			known += strcmp(*key, conf_key(conf_member(root, count))) == 0;
	const char *suffix = strrchr(path, '.');
	if (suffix && strcasecmp(suffix, ".conf") == 0)
		return known > 0 || !(conf_get(root, "sky") || conf_get(root, "snow") ||
				      conf_get(root, "objects"));
	return known > 0 && 2 * known >= count;
}

static bool is_auto(const struct conf_value *value)
{
	const char *text = "";
	return conf_string(value, &text, &(struct problem){ 0 }) && strcasecmp(text, "auto") == 0;
}

static bool parse_connector(const struct conf_value *value, struct screen_settings *screen,
			    struct problem *problem)
{
	const char *name = "";
	if (!value)
		return true;
	if (!conf_string(value, &name, problem))
		return false;
	if (!name[0] || strlen(name) >= sizeof(screen->connector))
		return conf_wants(value, "a name from `snowpane outputs`, such as \"HDMI-A-1\"",
				  problem);
	snprintf(screen->connector, sizeof(screen->connector), "%s", is_auto(value) ? "" : name);
	return true;
}

static bool read_mode(const char *text, struct output_wish *wish)
{
	char across[6], down[6], rate[9] = "0";
	int used = 0, more = 0;
	if (sscanf(text, " %5[0-9] %*1[xX] %5[0-9] %n", across, down, &used) != 2)
		return false;
	(void)!sscanf(text + used, "@ %8[0-9.] %n%*1[Hh]%*1[Zz]%n", rate, &more, &more);
	wish->width = (int)strtol(across, NULL, 10);
	wish->height = (int)strtol(down, NULL, 10);
	char *rest;
	wish->refresh_hz = (int)(strtod(rate, &rest) + 0.5);
	return !*rest && !text[used + more] && wish->refresh_hz <= MAX_REFRESH_HZ;
}

static bool parse_mode(const struct conf_value *value, struct output_wish *wish,
		       struct problem *problem)
{
	const char *text = "";
	if (!value)
		return true;
	wish->width = wish->height = wish->refresh_hz = 0;
	if (is_auto(value))
		return true;
	if (!conf_string(value, &text, problem) || !read_mode(text, wish))
		return conf_wants(value, "like \"1920x1080\" or \"1920x1080@50\", or \"auto\"",
				  problem);
	return view_check((struct view){ wish->width, wish->height, 0 }, problem) ||
	       conf_fail(value, problem, "%s", problem->text);
}

/* One of `allowed`, the first of which stands for "auto". */
static bool parse_one_of(const struct conf_value *value, const int *allowed, size_t count,
			 const char *wanted, int *number, struct problem *problem)
{
	if (!value)
		return true;
	*number = allowed[0];
	if (is_auto(value))
		return true;
	if (conf_integer(value, 0, INT_MAX, number, problem))
		for (size_t i = 1; i < count; i++)
			if (*number == allowed[i])
				return true;
	return conf_wants(value, wanted, problem);
}

static bool parse_margins(const struct conf_value *value, struct margins *margins,
			  struct problem *problem)
{
	int count = conf_count(value);
	int *sides[] = { &margins->top, &margins->right, &margins->bottom, &margins->left };
	if (!value)
		return true;
	if (count != 1 && count != 4)
		return conf_wants(value, "a number of pixels, or (top, right, bottom, left)",
				  problem);
	for (int i = 0; i < 4; i++)
		if (!conf_integer(conf_at(value, i % count), 0, MAX_MARGIN, sides[i], problem))
			return false;
	return true;
}

/* What the group leaves out stays as it is in `screen`. */
static bool parse_screen(const struct conf_value *group, struct screen_settings *screen,
			 struct problem *problem)
{
	static const int rotations[] = { ROTATION_OF_PANEL, 0, 90, 180, 270 };
	static const int depths[] = { 0, 16, 32 };
	struct output_wish *wish = &screen->wish;
	return parse_connector(conf_get(group, "connector"), screen, problem) &&
	       parse_mode(conf_get(group, "mode"), wish, problem) &&
	       parse_one_of(conf_get(group, "rotate"), rotations, LENGTH(rotations),
			    "0, 90, 180 or 270, or \"auto\"", &screen->rotation, problem) &&
	       parse_one_of(conf_get(group, "bits"), depths, LENGTH(depths),
			    "16 or 32, or \"auto\"", &wish->bits, problem) &&
	       parse_margins(conf_get(group, "margins"), &wish->margins, problem) &&
	       conf_integer(conf_get(group, "planes"), 1, MAX_PLANES, &wish->planes, problem) &&
	       conf_bool(conf_get(group, "touch"), &screen->touch, problem);
}

static const struct screen_settings *find_screen(const struct settings *settings,
						 const char *connector)
{
	for (int i = 0; i < settings->screen_count; i++)
		if (strcasecmp(settings->screens[i].connector, connector) == 0)
			return &settings->screens[i];
	return NULL;
}

static bool add_screen(struct settings *settings, const struct conf_value *entry,
		       struct screen_settings screen, struct problem *problem)
{
	if (settings->screen_count == MAX_SCREENS)
		return conf_fail(entry, problem, "there can be at most %d screens", MAX_SCREENS);
	if (!conf_group(entry, screen_keys, problem) || !parse_screen(entry, &screen, problem) ||
	    !settings_parse_schedule(settings, entry, false, &screen.schedule, problem))
		return false;
	if (find_screen(settings, screen.connector))
		return conf_fail(entry, problem,
				 "an earlier entry is for the same screen; give each its own "
				 "`connector`, as `snowpane outputs` names them");
	settings->screens[settings->screen_count++] = screen;
	return true;
}

static bool parse_screens(struct settings *settings, const struct conf_value *root,
			  struct problem *problem)
{
	const struct conf_value *list = conf_get(root, "screens");
	struct screen_settings common = {
		.wish.planes = MAX_PLANES,
		.rotation = ROTATION_OF_PANEL,
		.touch = true,
	};
	settings_fix_scene(settings, "village", &common.schedule);
	if (!parse_screen(root, &common, problem) ||
	    !settings_parse_schedule(settings, root, true, &common.schedule, problem))
		return false;
	if (conf_count(list) == 0)
		settings->screens[settings->screen_count++] = common;
	else if (common.connector[0])
		return conf_fail(conf_get(root, "connector"), problem,
				 "with `screens`, `connector` belongs in one of its entries");
	for (int i = 0; i < conf_count(list); i++)
		if (!add_screen(settings, conf_at(list, i), common, problem))
			return false;
	return true;
}

bool settings_parse(struct settings *settings, const struct conf_value *root,
		    struct problem *problem)
{
	static const char *const backends[] = {
		[BACKEND_AUTO] = "auto",
		[BACKEND_DRM] = "drm",
		[BACKEND_FBDEV] = "fbdev",
		[BACKEND_HEADLESS] = "headless",
		NULL,
	};
	struct backend_options *backend = &settings->backend;
	int kind = BACKEND_AUTO;
	*backend = (struct backend_options){ .max_frame_rate = 60, .console_switching = true };
	if (!conf_group(root, root_keys, problem) || !parse_screens(settings, root, problem) ||
	    !conf_choice(conf_get(root, "backend"), backends, &kind, problem))
		return false;
	backend->kind = kind;
	backend->headless_count = settings->screen_count;
	return conf_integer(conf_get(root, "frame_rate"), 5, 240, &backend->max_frame_rate,
			    problem) &&
	       conf_bool(conf_get(root, "console_switching"), &backend->console_switching, problem);
}

bool settings_read(struct settings *settings, const char *path, struct problem *problem)
{
	if (!path && lstat(SNOWPANE_SETTINGS, &(struct stat){ 0 }) != 0 && errno == ENOENT)
		return settings_parse(settings, NULL, problem);
	struct conf *conf = conf_open(path ? path : SNOWPANE_SETTINGS, problem);
	bool parsed = conf && settings_parse(settings, conf_root(conf), problem);
	conf_destroy(conf);
	return parsed;
}

void settings_override(struct settings *settings, const struct overrides *overrides)
{
	struct schedule fixed;
	if (overrides->scene)
		settings_fix_scene(settings, overrides->scene, &fixed);
	if (overrides->backend != BACKEND_AUTO)
		settings->backend.kind = overrides->backend;
	for (int i = 0; i < settings->screen_count; i++) {
		struct screen_settings *screen = &settings->screens[i];
		if (overrides->scene)
			screen->schedule = fixed;
		if (overrides->width) {
			screen->wish.width = overrides->width;
			screen->wish.height = overrides->height;
		}
		if (overrides->planes)
			screen->wish.planes = imin(overrides->planes, MAX_PLANES);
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

const struct screen_settings *settings_for_screen(const struct settings *settings,
						  const char *connector)
{
	const struct screen_settings *named = find_screen(settings, connector);
	return named ? named : find_screen(settings, "");
}
