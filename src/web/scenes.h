/* Making and removing own scenes, which takes the site's lock. */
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
/* A scene that shows that file of its folder: a photo in winter, or a video as it is. */
char *scenes_photo_text(const char *name, bool is_video);
