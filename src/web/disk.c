#include "web/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/write_all.h"
#include "web/quotas.h"

enum { RECORD_FORMAT = 1 };

static int create(const char *path, int mode)
{
	unlink(path);
	return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
}

static bool finish(int fd, bool written, const char *path, struct refusal *refusal)
{
	written = (written && fsync(fd) == 0) || refuse_write(refusal, path);
	if (fd >= 0)
		close(fd);
	if (!written)
		unlink(path);
	return written;
}

bool disk_sync(const char *path)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC);
	bool synced = fd >= 0 && fsync(fd) == 0;
	if (fd >= 0)
		close(fd);
	return synced;
}

static void sync_name(const char *path)
{
	g_autofree char *folder = g_path_get_dirname(path);
	disk_sync(folder);
}

char *disk_prepare(const char *path, const char *text, int mode, struct refusal *refusal)
{
	const char *name = basename(path);
	g_autofree char *new = g_strdup_printf("%.*s.%s.new", (int)(name - path), path, name);
	struct stat old;
	int fd = create(new, mode);
	bool written = fd >= 0 && (stat(path, &old) != 0 || fchmod(fd, old.st_mode & 0777) == 0) &&
		       write_all(fd, text, strlen(text));
	return finish(fd, written, new, refusal) ? g_steal_pointer(&new) : NULL;
}

bool disk_write(const char *path, const char *text, int mode, struct refusal *refusal)
{
	g_autofree char *new = disk_prepare(path, text, mode, refusal);
	if (!new)
		return false;
	if (rename(new, path) != 0)
		return refuse_write(refusal, path);
	sync_name(path);
	return true;
}

bool disk_exchange(const char *one, const char *other, struct refusal *refusal)
{
	if (renameat2(AT_FDCWD, one, AT_FDCWD, other, RENAME_EXCHANGE) != 0 &&
	    (errno != ENOENT || (rename(one, other) != 0 && rename(other, one) != 0)))
		return refuse_write(refusal, other);
	sync_name(other);
	return true;
}

bool disk_make_folder(const char *path, int mode, struct refusal *refusal)
{
	if (g_file_test(path, G_FILE_TEST_IS_DIR))
		return true;
	if (g_mkdir_with_parents(path, mode) != 0)
		return refuse_write(refusal, path);
	sync_name(path);
	return true;
}

bool disk_copy(int from, const char *to, struct refusal *refusal)
{
	int fd = create(to, 0644);
	ssize_t size = fd >= 0 ? 1 : -1;
	while (size > 0)
		size = sendfile(fd, from, NULL, 1 << 30);
	return finish(fd, size == 0, to, refusal);
}

bool disk_has_room(uint64_t bytes, struct refusal *refusal)
{
	struct statvfs disk;
	if (statvfs(".", &disk) != 0 ||
	    (uint64_t)disk.f_bavail * disk.f_frsize >= bytes + SPARE_DISK_BYTES)
		return true;
	errno = ENOSPC;
	return refuse_write(refusal, ".");
}

static int remove_one(const char *path, UNUSED const struct stat *file, UNUSED int kind,
		      UNUSED struct FTW *walk)
{
	remove(path);
	return 0;
}

void disk_remove(const char *path)
{
	nftw(path, remove_one, MAX_FOLDER_DEPTH, FTW_DEPTH | FTW_PHYS);
}

cJSON *disk_read_record(const char *path, struct refusal *refusal)
{
	g_autofree char *bytes = NULL;
	g_autoptr(GError) error = NULL;
	g_autoptr(cJSON) record = NULL;
	size_t size;
	if (g_file_get_contents(path, &bytes, &size, &error)) {
		record = json_parse(bytes, size);
	} else if (error->code == G_FILE_ERROR_NOENT) {
		record = cJSON_CreateObject();
		json_set_number(record, "format", RECORD_FORMAT);
	}
	double format = json_number(record, "format", 0);
	if (format == RECORD_FORMAT)
		return g_steal_pointer(&record);
	refuse(refusal, 500, "%s: %s", path,
	       error                    ? error->message
	       : format > RECORD_FORMAT ? "it is from a newer snowpane; upgrade this one"
					: "it is damaged; remove it");
	return NULL;
}

bool disk_write_record(const char *path, const cJSON *record, struct refusal *refusal)
{
	g_autofree char *text = cJSON_PrintUnformatted(record);
	return disk_write(path, text, 0600, refusal);
}

int disk_lock(const char *folder)
{
	int fd = open(folder, O_RDONLY | O_CLOEXEC);
	while (flock(fd, LOCK_EX) != 0 && errno == EINTR)
		;
	return fd;
}

static int compare_names(const void *one, const void *other)
{
	return strcmp(*(char *const *)one, *(char *const *)other);
}

GPtrArray *disk_names(const char *folder)
{
	GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
	for (const char *name; listing && (name = g_dir_read_name(listing));)
		if (name[0] != '.')
			g_ptr_array_add(names, g_strdup(name));
	g_ptr_array_sort(names, compare_names);
	return names;
}

static void add_files(GPtrArray *files, const char *folder, size_t skipped, int depth)
{
	g_autoptr(GPtrArray) names = disk_names(folder);
	for (guint i = 0; i < names->len; i++) {
		g_autofree char *path = g_strconcat(folder, "/", names->pdata[i], NULL);
		if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
			g_ptr_array_add(files, g_strdup(path + skipped));
		else if (depth < MAX_FOLDER_DEPTH && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
			add_files(files, path, skipped, depth + 1);
	}
}

GPtrArray *disk_files(const char *folder)
{
	GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
	add_files(files, folder, strlen(folder) + 1, 1);
	return files;
}
