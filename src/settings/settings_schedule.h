/* The keys of the settings that say what is shown when. */
#pragma once

#include "settings/settings.h"

#define PLAYLIST_KEYS "scene", "playlist", "turn"

/* Reads those keys and `calendar` over what `schedule` holds. Only the top level, `is_root`, may
 * give opening hours, since all screens go on and off together. */
bool settings_parse_schedule(struct settings *settings, const struct conf_value *group,
			     bool is_root, struct schedule *schedule, struct problem *problem);
/* Makes `schedule` show one scene, whose path counts from the working folder. */
void settings_fix_scene(struct settings *settings, const char *scene, struct schedule *schedule);
