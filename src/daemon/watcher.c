#include "daemon/watcher.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "base/paths.h"
#include "base/watch.h"

/* A file counts as saved when it has been the same at two looks. */
enum { LOOK_SECONDS = 1, UNNOTICED_SECONDS = 3 * LOOK_SECONDS };

static bool is_watched(const struct scene_record *record, const char *name)
{
	return record_is_folder(record) || path_is_picture(record->files.names) ||
	       path_ends(name, LIST_ENDINGS);
}

bool watcher_covers(const struct scene_record *record)
{
	for (const char *name = NULL; (name = file_list_next(&record->files, name));)
		if (is_watched(record, name))
			return true;
	return false;
}

void watcher_finish(struct watcher *watcher)
{
	child_destroy(watcher->child);
	watcher->child = NULL;
	file_list_clear(&watcher->files);
}

static void on_news(void *data)
{
	struct watcher *watcher = data;
	child_expect(watcher->child, &watcher->news, 1, on_news);
	watcher->saved(watcher->data);
}

/* The next load starts another. */
static void on_ended(void *data, UNUSED struct child_end end)
{
	watcher_finish(data);
}

void watcher_follow(struct watcher *watcher, sd_event *loop, const struct catalogue *catalogue,
		    time_t since)
{
	struct file_list files = { 0 };
	for (int scene = 0; scene < catalogue->settings->scene_count; scene++) {
		const struct scene_record *record = &catalogue->scenes[scene];
		for (const char *name = NULL; (name = file_list_next(&record->files, name));)
			if (is_watched(record, name))
				file_list_add(&files, name);
	}
	if (file_list_equals(&files, &watcher->files)) {
		file_list_clear(&files);
		return;
	}
	watcher_finish(watcher);
	if (!files.size)
		return;
	char number[24];
	struct problem problem;
	snprintf(number, sizeof(number), "%lld", (long long)since - UNNOTICED_SECONDS);
	struct child_options options = {
		.program = "/proc/self/exe",
		.arguments = (const char *[]){ "snowpane", WATCHER_COMMAND, number, NULL },
		.bytes = files.names,
		.size = files.size,
		.ended = on_ended,
		.data = watcher,
	};
	watcher->files = files;
	watcher->child = child_start(loop, &options, &problem);
	if (watcher->child)
		child_expect(watcher->child, &watcher->news, 1, on_news);
	else
		watcher_finish(watcher);
}

bool watcher_serve(time_t since)
{
	struct file_list files = { 0 };
	struct watch watch = { 0 };
	char *name = NULL;
	size_t size = 0;
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	while (getdelim(&name, &size, '\0', stdin) > 0)
		file_list_add(&files, name);
	free(name);
	watch_follow(&watch, &files, since * NS_PER_S);
	while (!watch_changed(&watch, clock_ns(CLOCK_MONOTONIC)) ||
	       write(STDOUT_FILENO, "!", 1) == 1)
		sleep(LOOK_SECONDS);
	watch_finish(&watch);
	return false;
}
