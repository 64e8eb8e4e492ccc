#include "daemon/catalogue.h"

#include <stdlib.h>
#include <string.h>

/* For a scene that loads. */
enum { RECHECK_SECONDS = 6 * 3600 };

struct catalogue *catalogue_create(struct settings *settings)
{
	struct catalogue *catalogue = settings ? calloc(1, sizeof(*catalogue)) : NULL;
	if (catalogue)
		catalogue->settings = settings;
	else
		free(settings);
	return catalogue;
}

void catalogue_destroy(struct catalogue *catalogue)
{
	if (!catalogue)
		return;
	for (int scene = 0; scene < catalogue->settings->scene_count; scene++) {
		free(catalogue->scenes[scene].problem);
		file_list_clear(&catalogue->scenes[scene].files);
	}
	free(catalogue->settings);
	free(catalogue);
}

bool catalogue_note(struct catalogue *catalogue, int scene, const char *problem, time_t now)
{
	struct scene_record *record = &catalogue->scenes[scene];
	bool news = problem && (!record->problem || strcmp(problem, record->problem) != 0);
	struct retry last = record->broken ? record->retry : (struct retry){ 0 };
	free(record->problem);
	*record = (struct scene_record){
		.retry = problem ? retry_later(last, now) : (struct retry){ now, RECHECK_SECONDS },
		.broken = problem,
		.problem = problem ? strdup(problem) : NULL,
		.files = record->files,
	};
	return news;
}

void catalogue_note_files(struct catalogue *catalogue, int scene, struct file_list *files)
{
	/* A load that fails may not get as far as the pictures. */
	struct scene_record *record = &catalogue->scenes[scene];
	if (!record->broken || files->size > record->files.size) {
		struct file_list old = record->files;
		record->files = *files;
		*files = old;
	}
	file_list_clear(files);
}

static void mark_used(const struct catalogue *catalogue, const struct screen_settings *screen,
		      time_t now, bool used[MAX_SCENE_NAMES])
{
	const struct settings *settings = catalogue->settings;
	memset(used, 0, settings->scene_count);
	for (int i = 0; i < settings->screen_count; i++)
		if (!screen || screen == &settings->screens[i])
			settings_mark_used(settings, &settings->screens[i].schedule, now, used);
	for (int scene = 0; scene < settings->scene_count; scene++)
		used[scene] &= settings_scene_name(settings, scene)[0] != '\0';
}

const char *catalogue_problem(const struct catalogue *catalogue,
			      const struct screen_settings *screen, time_t now)
{
	bool used[MAX_SCENE_NAMES];
	mark_used(catalogue, screen, now, used);
	for (int scene = 0; scene < catalogue->settings->scene_count; scene++) {
		const struct scene_record *record = &catalogue->scenes[scene];
		if (used[scene] && record->broken)
			return record->problem ? record->problem : "out of memory";
	}
	return NULL;
}

bool catalogue_is_used(const struct catalogue *catalogue, const struct screen_settings *screen,
		       int scene, time_t now)
{
	bool used[MAX_SCENE_NAMES];
	mark_used(catalogue, screen, now, used);
	return used[scene];
}

int catalogue_due(const struct catalogue *catalogue, const struct screen_settings *screen,
		  time_t now)
{
	const struct settings *settings = catalogue->settings;
	int scene = schedule_scene(&settings->timetable, &screen->schedule, now);
	return settings_scene_name(settings, scene)[0] ? settings->scenes[scene].first : NO_SCENE;
}

bool record_is_folder(const struct scene_record *record)
{
	const char *first = file_list_next(&record->files, NULL);
	return first && !*basename(first);
}

int64_t catalogue_slide(const struct catalogue *catalogue, const struct screen_settings *screen,
			int scene, time_t now, time_t *next)
{
	const struct settings *settings = catalogue->settings;
	int choices[MAX_SCENE_NAMES], left = 0;
	int count = schedule_choices(&settings->timetable, &screen->schedule, now, choices);
	for (int i = 0; i < count; i++) {
		if (settings->scenes[choices[i]].first != scene)
			continue;
		int64_t slide = schedule_slide(&settings->timetable, &screen->schedule, choices[i],
					       now, &left);
		*next = now + left < *next ? now + left : *next;
		return slide;
	}
	return 0;
}

int catalogue_untried(const struct catalogue *catalogue, time_t now)
{
	bool used[MAX_SCENE_NAMES];
	mark_used(catalogue, NULL, now, used);
	for (int scene = 0; scene < catalogue->settings->scene_count; scene++)
		if (used[scene] && !catalogue_has_tried(catalogue, scene))
			return scene;
	return NO_SCENE;
}

int catalogue_overdue(const struct catalogue *catalogue, time_t now, time_t *next)
{
	bool used[MAX_SCENE_NAMES];
	const struct scene_record *records = catalogue->scenes;
	int oldest = NO_SCENE;
	mark_used(catalogue, NULL, now, used);
	for (int scene = 0; scene < catalogue->settings->scene_count; scene++)
		if (used[scene] && retry_is_due(records[scene].retry, now, next) &&
		    (oldest == NO_SCENE ||
		     records[scene].retry.since < records[oldest].retry.since))
			oldest = scene;
	return oldest;
}
