/* The daemon's settings, as snowpane.conf(5) describes them. They hold no pointers, so that a child
 * process can read the file and hand them over. */
#pragma once

#include "base/bounds.h"
#include "base/output_config.h"
#include "base/surface.h"
#include "conf/conf.h"
#include "conf/shop.h"
#include "settings/schedule.h"

enum {
	MAX_NAME_BYTES = 64 << 10, /* all together */
	ROTATION_OF_PANEL = -1,
};

struct dimming {
	struct period period; /* never, if it has no time */
	float brightness;
};

struct screen_settings {
	char connector[32];  /* empty for every screen that no other entry names */
	char file[PATH_MAX]; /* where that is named */
	int line;
	struct output_config config; /* its margins as the viewer sees them */
	int rotation;                /* or ROTATION_OF_PANEL */
	bool touch;
	struct values values;
	struct logo logo;
	double fade; /* seconds */
	struct dimming dim;
	struct schedule schedule;
};

/* A scene as the user named it, and where. Strings are offsets into the settings' `text`. */
struct scene_name {
	int name, file, line;
	int first; /* the lowest number that stands for the same scene */
};

struct settings {
	struct backend_options backend;
	int screen_count; /* 1 or more */
	struct screen_settings screens[MAX_SCREENS];
	struct timetable timetable;
	int scene_count, text_used, last_file;
	struct scene_name scenes[MAX_SCENE_NAMES];
	char text[MAX_NAME_BYTES];
};

/* What the command line says instead. Zeroed, it changes nothing. */
struct overrides {
	const char *scene; /* "" is the built-in snowfall */
	enum backend_kind backend;
	int width, height, planes;
	bool has_rotation;
	int rotation;
};

extern struct key_table settings_keys;

/* Whether a file is settings and not a scene: by its keys or, if they do not tell, its name. */
bool settings_recognise(const struct conf_value *root, const char *path);
/* `settings` must be zeroed. A NULL `root` gives the defaults. */
bool settings_parse(struct settings *settings, const struct conf_value *root,
		    struct problem *problem);
/* A NULL `path` is the usual file, which need not exist: `*conf` is then NULL. */
bool settings_open(struct conf **conf, const char *path, struct problem *problem);
/* Opens and parses. */
bool settings_read(struct settings *settings, const char *path, struct problem *problem);
void settings_override(struct settings *settings, const struct overrides *overrides);

/* What the scenes of a screen take from the settings, at `when`. */
void settings_shop(const struct settings *settings, const struct screen_settings *screen,
		   time_t when, struct shop *shop);
/* How much of its light a screen loses at that time, from 0 to 1. */
float screen_dimness(const struct screen_settings *screen, time_t when);
/* Logs each calendar entry that another puts out of use. */
void settings_warn(const struct settings *settings);

/* NULL if that connector is to be left alone. */
const struct screen_settings *settings_for_screen(const struct settings *settings,
						  const char *connector);
const char *settings_scene_name(const struct settings *settings, int scene);
/* Where the settings name it. It has no file if the command line does, or if it is the default. */
struct origin settings_scene_origin(const struct settings *settings, int scene);
/* Sets used[n] for each scene that a schedule may show on the day of `when` or later, by its
 * `first` number. */
void settings_mark_used(const struct settings *settings, const struct schedule *schedule,
			time_t when, bool used[MAX_SCENE_NAMES]);
