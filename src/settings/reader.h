/* What the parts of the settings reader share. */
#pragma once

#include "conf/keys.h"
#include "settings/settings.h"

/* The places of keys.c, and the structs that they fill. */
enum {
	IN_SETTINGS = 1 << 0,
	IN_BACKEND = 1 << 1,    /* backend_options, from the top level */
	IN_SCREEN = 1 << 2,     /* screen_settings, from the top level or an entry of `screens` */
	IN_OWN_SCREEN = 1 << 3, /* likewise, but only from such an entry */
	IN_PLAYLIST = 1 << 4,
	IN_ENTRY = 1 << 5,     /* calendar_entry */
	IN_TOP_ENTRY = 1 << 6, /* likewise, but only in the top level's calendar */
	IN_WEEK = 1 << 7,      /* struct hours for each day */
	IN_ITEM = 1 << 8,      /* a playlist of one, from a group in a longer one */
	IN_DIM = 1 << 9,       /* dimming */
};

/* The data of a key_reader. */
struct settings_reader {
	struct settings *settings;
	struct screen_settings common; /* what the top level says of screens */
};

static inline struct settings *settings_of(const struct key_input *in)
{
	return ((struct settings_reader *)in->reader->data)->settings;
}

/* screens.c */
extern const struct key_type key_connector, key_mode, key_number_or_auto, key_margins;
key_read read_screens;

/* values.c */
extern const struct key_type key_values, key_name, key_logo, key_dim;

/* calendar.c */
extern const struct key_type key_day_hours, key_week;
key_read read_calendar, read_whole_week;

/* playlist.c */
extern const struct key_type key_scene, key_playlist, key_turn;
key_read read_closed;
/* For one more scene and the name of its file. */
bool settings_have_room(const struct settings *settings, const struct conf_value *value,
			struct problem *problem);
/* Returns where the name is in the settings' `text`. */
int settings_add_file(struct settings *settings, const char *file);
/* Reads `scene`, `playlist` and `turn` over what `playlist` holds. */
bool read_playlist(struct key_reader *reader, const struct key_group *group,
		   struct playlist *playlist);
/* Adds their scenes if the seasons are named. Not within a playlist, whose numbers are a run. */
void settings_add_seasons(struct settings *settings);
/* Makes `schedule` show one scene, whose path counts from the working folder. */
void settings_fix_scene(struct settings *settings, const char *scene, struct schedule *schedule);
