/* Settings, and what is known of each scene that they name. Scenes go by their `first` number. */
#pragma once

#include "base/file_list.h"
#include "base/log.h"
#include "daemon/retry.h"
#include "settings/settings.h"

enum { NO_SCENE = -1 };

struct catalogue {
	struct settings *settings;
	struct scene_record {
		struct retry retry; /* its pause is 0 until it has been tried */
		bool broken;
		char *problem;
		struct file_list files;
		int load_seconds; /* that it last took, rounded up */
	} scenes[MAX_SCENE_NAMES];
};

/* Takes the settings, even when it fails for lack of memory. Both may be NULL. */
struct catalogue *catalogue_create(struct settings *settings);
void catalogue_destroy(struct catalogue *catalogue);

/* Notes how a load ended; `problem` is NULL if it succeeded. Returns whether the problem is new. */
bool catalogue_note(struct catalogue *catalogue, int scene, const char *problem, time_t now);
/* After that, takes the files that the load has read, and leaves the list empty. */
void catalogue_note_files(struct catalogue *catalogue, int scene, struct file_list *files);
/* Why the first broken scene of a screen, or of any if that is NULL, does not load; or NULL. */
const char *catalogue_problem(const struct catalogue *catalogue,
			      const struct screen_settings *screen, time_t now);
/* Whether a screen shows the scene today or will later. */
bool catalogue_is_used(const struct catalogue *catalogue, const struct screen_settings *screen,
		       int scene, time_t now);
/* The scene whose turn it is on a screen; NO_SCENE if that is the built-in snowfall. */
int catalogue_due(const struct catalogue *catalogue, const struct screen_settings *screen,
		  time_t now);

/* These give NO_SCENE if there is none. A scene in use that has not been tried: */
int catalogue_untried(const struct catalogue *catalogue, time_t now);
/* One that should be tried again, since files come and go. Else see retry_is_due(). */
int catalogue_overdue(const struct catalogue *catalogue, time_t now, time_t *next);

/* The number of the picture that a screen would show if the scene is a folder. Brings `*next`
 * forward to when that changes. */
int64_t catalogue_slide(const struct catalogue *catalogue, const struct screen_settings *screen,
			int scene, time_t now, time_t *next);
/* Whether the scene was a folder of pictures when it was last tried. */
bool record_is_folder(const struct scene_record *record);

static inline bool catalogue_has_tried(const struct catalogue *catalogue, int scene)
{
	return catalogue->scenes[scene].retry.pause > 0;
}
