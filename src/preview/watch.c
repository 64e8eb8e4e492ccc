/*
 * Looks at the files by name a few times a second. Unlike inotify, that is not misled by an editor
 * that saves by renaming, by a symbolic link, or by a folder shared over the network.
 */
#include "preview/watch.h"

#include <argz.h>
#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "conf/conf.h"
#include "scene/scene.h"

#define LOOK_INTERVAL (150 * NS_PER_MS)

struct watch {
	char path[PATH_MAX], folder_buffer[PATH_MAX];
	const char *folder;
	char *named; /* an argz vector of the files that the scene names */
	size_t named_size;
	uint64_t reported, seen; /* fingerprints */
	int64_t next_look;
};

/* A scene that cannot be read keeps its last list. The loader tells the user what is wrong. */
static void list_named_files(struct watch *watch)
{
	struct problem problem;
	struct scene *scene = scene_read(watch->path, false, &problem);
	if (!scene)
		return;
	size_t size;
	const char *files = conf_files(scene->conf, &size);
	watch->named_size = 0;
	argz_append(&watch->named, &watch->named_size, files, size);
	scene_destroy(scene);
}

static uint64_t fingerprint_file(int folder, const char *name)
{
	struct stat file;
	if (fstatat(folder, name, &file, 0) != 0)
		return 0;
	const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
	uint64_t changed = file.st_ctim.tv_sec * NS_PER_S + file.st_ctim.tv_nsec;
	return ((changed * odd + file.st_ino) * odd + file.st_size) * odd;
}

/* The folder changes when a missing picture arrives, and its other scene files may be included. */
static uint64_t fingerprint_folder(const char *path)
{
	DIR *folder = opendir(path);
	if (!folder)
		return 0;
	uint64_t sum = fingerprint_file(dirfd(folder), ".");
	for (const struct dirent *entry; (entry = readdir(folder));)
		if (fnmatch("*.cfg", entry->d_name, FNM_CASEFOLD) == 0)
			sum += fingerprint_file(dirfd(folder), entry->d_name);
	closedir(folder);
	return sum;
}

static uint64_t fingerprint(const struct watch *watch)
{
	uint64_t sum = fingerprint_file(AT_FDCWD, watch->path) + fingerprint_folder(watch->folder);
	for (const char *name = NULL; (name = argz_next(watch->named, watch->named_size, name));)
		sum += fingerprint_file(AT_FDCWD, name);
	return sum;
}

static void start_afresh(struct watch *watch)
{
	list_named_files(watch);
	watch->reported = watch->seen = fingerprint(watch);
}

struct watch *watch_create(const char *scene_path)
{
	struct watch *watch = calloc(1, sizeof(*watch));
	if (!watch)
		return NULL;
	snprintf(watch->path, PATH_MAX, "%s", scene_path);
	snprintf(watch->folder_buffer, PATH_MAX, "%s", scene_path);
	watch->folder = dirname(watch->folder_buffer);
	start_afresh(watch);
	return watch;
}

void watch_destroy(struct watch *watch)
{
	if (watch)
		free(watch->named);
	free(watch);
}

bool watch_changed(struct watch *watch, int64_t now)
{
	if (now < watch->next_look)
		return false;
	watch->next_look = now + LOOK_INTERVAL;
	uint64_t before = watch->seen;
	watch->seen = fingerprint(watch);
	if (watch->seen != before || watch->seen == watch->reported)
		return false;
	start_afresh(watch);
	return true;
}
