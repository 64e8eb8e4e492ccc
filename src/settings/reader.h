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
extern const struct key_type key_values;

/* calendar.c */
extern const struct key_type key_scene, key_playlist, key_turn, key_day_hours, key_week;
key_read read_calendar, read_whole_week;
/* Reads `scene`, `playlist` and `turn` over what `playlist` holds. */
bool read_playlist(struct key_reader *reader, const struct key_group *group,
		   struct playlist *playlist);
/* Makes `schedule` show one scene, whose path counts from the working folder. */
void settings_fix_scene(struct settings *settings, const char *scene, struct schedule *schedule);
