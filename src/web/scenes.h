/* Making and removing own scenes. Each holds the site's lock. */
#pragma once

#include "web/draft.h"

/* The ids of the own scenes. */
GPtrArray *scenes_own(void);
/* Refuses more than MAX_OWN_SCENES. */
bool scenes_have_room(int more, struct refusal *refusal);
/* These return a new draft, unpublished. `from` is NULL for bare snowfall, and `title` may be. */
struct draft *scenes_copy(const char *from, const char *title, struct refusal *refusal);
struct draft *scenes_from_photo(const char *file, const char *name, const char *title,
				struct refusal *refusal);
bool scenes_remove(const char *id, struct refusal *refusal);

/* The text of an own scene's draft or of a shipped scene, for g_free(); or NULL. */
char *scenes_text(const char *id, struct refusal *refusal);
/* "Shop window" for "shop-window". */
char *scenes_title(const char *id);
/* The reverse; it is never empty. */
char *scenes_id(const char *title);
/* A scene that shows that file of its folder: a photo in winter, or a video as it is. */
char *scenes_photo_text(const char *name, bool is_video);
/* What a user typed as the name of a scene or device, on one short line; NULL if that is blank. */
char *scenes_tidy_title(const char *typed);
