/*
 * Looks at the files by name a few times a second. Unlike inotify, that is not misled by an editor
 * that saves by renaming, by a symbolic link, or by a folder shared over the network.
 */
#include "base/watch.h"

#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/util.h"

#define LOOK_INTERVAL (150 * NS_PER_MS)

/* A missing file may arrive under a name that is only like its own, so its folder stands for it.
 * Those that have changed since `until` count for nothing. */
static uint64_t fingerprint(const struct file_list *files, int64_t until)
{
	const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
	uint64_t sum = 0;
	for (const char *name = NULL; (name = file_list_next(files, name));) {
		char path[PATH_MAX];
		struct stat file;
		snprintf(path, sizeof(path), "%s", name);
		if (stat(path, &file) != 0 && stat(dirname(path), &file) != 0)
			continue;
		int64_t changed = timespec_ns(file.st_ctim);
		if (changed < until)
			sum += ((changed * odd + file.st_ino) * odd + file.st_size) * odd;
	}
	return sum;
}

void watch_follow(struct watch *watch, struct file_list *files, int64_t began)
{
	bool same = file_list_equals(files, &watch->files);
	watch_finish(watch);
	watch->files = *files;
	*files = (struct file_list){ 0 };
	/* What was saved during the load then looks changed. The files' clock may run ahead of
	 * ours, so that is asked only of a new list, or the loads would never end. */
	if (!same)
		watch->reported = watch->seen = fingerprint(&watch->files, began);
}

void watch_finish(struct watch *watch)
{
	file_list_clear(&watch->files);
}

bool watch_changed(struct watch *watch, int64_t now)
{
	if (now < watch->next_look)
		return false;
	watch->next_look = now + LOOK_INTERVAL;
	uint64_t before = watch->seen;
	watch->seen = fingerprint(&watch->files, INT64_MAX);
	if (watch->seen != before || watch->seen == watch->reported)
		return false;
	watch->reported = watch->seen;
	return true;
}
