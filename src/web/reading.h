/* Reads drafts as the daemon would, but holds them to what a phone may name. */
#pragma once

#include "loader_client/load.h"
#include "settings/settings.h"
#include "web/draft.h"

/* Holds conf/file.h to what a text of the draft may include. For the settings, that is what the
 * published ones do. */
void reading_confine(const struct draft *draft);
/* The keys of a text of the draft. `*value` is set to its JSON if it can be parsed. */
bool reading_check(const struct draft *draft, const char *text, cJSON **value,
		   struct refusal *refusal);
/* For g_free(), or NULL. */
struct settings *reading_settings(const struct draft *draft, const char *text,
				  struct refusal *refusal);
/* Whether the settings name the scene in that folder, or a file of it. They may be NULL. */
bool reading_uses(const struct settings *settings, const char *folder);
/* The draft of the settings, or else the published ones; NULL if neither can be read. */
struct settings *reading_current_settings(bool drafted);

/* A request for an undimmed scene, with the hours and values of `settings`, which may be NULL. */
struct load_request reading_request(const char *scene, const struct settings *settings,
				    time_t when);
/* Whether the loader takes it, lying and standing. */
bool reading_try(const char *scene, const struct settings *settings, struct refusal *refusal);
