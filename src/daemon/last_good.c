#include "daemon/last_good.h"

#include <stdlib.h>
#include <string.h>

#include "daemon/settings_copy.h"

static struct settings *overridden(struct settings *settings, const struct overrides *overrides)
{
	if (settings)
		settings_override(settings, overrides);
	return settings;
}

struct settings *last_good_init(struct last_good *last, const char *path,
				const struct overrides *overrides, struct problem *problem)
{
	last->file.name = "settings.json";
	state_file_init(&last->file);
	struct settings *settings = calloc(1, sizeof(*settings));
	if (!settings)
		return NULL;
	char *copy = settings_copy_read(settings, path, problem);
	bool same = copy && last->file.text && strcmp(copy, last->file.text) == 0;
	struct settings *kept = same ? NULL : settings_copy_parse(last->file.text, path);
	if (copy) {
		problem->text[0] = '\0';
		if (kept) {
			/* The back end cannot be changed once it runs. */
			kept->backend.kind = settings->backend.kind;
			last->settings = overridden(kept, overrides);
			last->on_trial = copy;
		} else {
			state_file_set(&last->file, copy);
		}
		return overridden(settings, overrides);
	}
	if (kept) {
		free(settings);
		last->in_use = true;
		return overridden(kept, overrides);
	}
	struct overrides plain = *overrides;
	plain.scene = plain.scene ? plain.scene : "";
	memset(settings, 0, sizeof(*settings));
	settings_parse(settings, NULL, &(struct problem){ 0 });
	return overridden(settings, &plain);
}

void last_good_finish(struct last_good *last)
{
	last_good_propose(last, NULL);
	state_file_finish(&last->file);
}

void last_good_propose(struct last_good *last, char *copy)
{
	free(last->settings);
	free(last->on_trial);
	last->settings = NULL;
	last->on_trial = copy;
	last->in_use = false;
}

/* Going back is no use if that leads to the same scene. */
static bool offers_another(const struct settings *kept, const struct pane *pane, const char *broken,
			   time_t now)
{
	const struct screen_settings *screen = settings_for_screen(kept, pane->name);
	return screen && strcmp(broken, settings_scene_name(kept, schedule_scene(&kept->timetable,
										 &screen->schedule,
										 now))) != 0;
}

static bool has_failed(const struct settings *kept, const struct panes *panes, time_t now,
		       struct problem *problem)
{
	const struct catalogue *catalogue = panes->context.catalogue;
	if (!panes_allow(panes, kept, catalogue->settings, problem))
		return true;
	for (const struct pane *pane = NULL; (pane = panes_next_plugged(panes, pane));) {
		int due = catalogue_due(catalogue, pane->settings, now);
		if (due != NO_SCENE && catalogue->scenes[due].problem &&
		    offers_another(kept, pane, settings_scene_name(catalogue->settings, due), now))
			return !problem_set(problem, "%s", catalogue->scenes[due].problem);
	}
	return false;
}

static bool has_worked(const struct panes *panes, time_t now)
{
	const struct pane *pane = panes_next_plugged(panes, NULL);
	bool worked = pane;
	for (; pane; pane = panes_next_plugged(panes, pane))
		worked &=
			pane->scene == catalogue_due(panes->context.catalogue, pane->settings, now);
	return worked;
}

struct settings *last_good_review(struct last_good *last, const struct panes *panes, time_t now,
				  struct problem *problem)
{
	struct settings *kept = last->settings;
	if (kept && has_failed(kept, panes, now, problem)) {
		last->settings = NULL;
		last_good_propose(last, NULL);
		last->in_use = true;
		return kept;
	}
	if (last->on_trial && has_worked(panes, now)) {
		state_file_set(&last->file, last->on_trial);
		last->on_trial = NULL;
		last_good_propose(last, NULL);
	}
	return NULL;
}
