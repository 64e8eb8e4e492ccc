/* A file holds a `struct cache_entry`, the names of the scene's files, and then its stages. */
#include "daemon/cache.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/write_all.h"
#include "conf/wall.h"
#include "daemon/fingerprint.h"

enum { CACHE_VERSION = 1, MOST_BYTES = 128 << 20, LEAST_FREE_BYTES = 64 << 20, WRITE_SECONDS = 60 };

struct cache_entry {
	uint64_t version, inputs, file_bytes;
	int64_t made, made_local, expiry; /* the last is 0 if they are the same at any time */
	uint64_t checksum;                /* of all else, since a power cut may leave anything */
};

static bool path_of_entry(char path[PATH_MAX], const char *state_folder,
			  const struct load_request *request, const char *ending)
{
	return snprintf(path, PATH_MAX, "%s/cache/%016" PRIx64 "%s", state_folder,
			fingerprint_name(request), ending) < PATH_MAX;
}

static uint64_t checksum_of(const struct cache_entry *entry, const char *names,
			    const struct stage *const *stages, int count)
{
	uint64_t sum = digest_bytes(0, entry, offsetof(struct cache_entry, checksum));
	sum = digest_bytes(sum, names, entry->file_bytes);
	for (int i = 0; i < count; i++)
		sum = digest_bytes(sum, stages[i], stages[i]->header.size);
	return sum;
}

static bool is_timely(const struct cache_entry *entry, time_t now)
{
	return !entry->expiry || (now >= entry->made && now < entry->expiry &&
				  local_seconds((time_t)entry->made) == entry->made_local);
}

/* So that each stage is aligned. */
static size_t padded(size_t size)
{
	return (size + sizeof(uint64_t) - 1) & -sizeof(uint64_t);
}

/* False unless the file is whole. */
static bool find_stages(const struct cache_entry *entry, size_t size, const struct stage **stages,
			int count)
{
	if (size < sizeof(*entry) || entry->version != CACHE_VERSION || entry->file_bytes > size)
		return false;
	size_t at = sizeof(*entry) + padded(entry->file_bytes);
	for (int i = 0; i < count; at += padded(stages[i++]->header.size)) {
		if (at + sizeof(struct stage) > size)
			return false;
		stages[i] = (const struct stage *)((const char *)entry + at);
		if (stages[i]->header.size > size - at)
			return false;
	}
	return entry->checksum == checksum_of(entry, (const char *)(entry + 1), stages, count);
}

/* The child's part, whose end frees everything. It says what the loader would. */
static bool replay(const struct load_request *request)
{
	char path[PATH_MAX];
	struct stat status;
	int fd = path_of_entry(path, request->stand_in_data, request, "")
			 ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
			 : -1;
	if (fd < 0 || fstat(fd, &status) != 0 || status.st_size > MOST_BYTES)
		return false;
	struct cache_entry *entry =
		mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, fd, 0);
	const struct stage *stages[MAX_SCREENS];
	int count = load_view_count(request);
	if (entry == MAP_FAILED || count == 0 || !find_stages(entry, status.st_size, stages, count))
		return false;
	struct file_list files = { (char *)(entry + 1), entry->file_bytes };
	bool sent = is_timely(entry, request->now) &&
		    entry->inputs == fingerprint_inputs(request, &files, 0, &(int64_t){ 0 });
	for (const char *name = NULL; sent && (name = file_list_next(&files, name));) {
		struct stage_header header = { STAGE_FILE, sizeof(header) + strlen(name) };
		sent = write_all(STDOUT_FILENO, &header, sizeof(header)) &&
		       write_all(STDOUT_FILENO, name, strlen(name));
	}
	for (int i = 0; sent && i < count; i++)
		sent = write_all(STDOUT_FILENO, stages[i], stages[i]->header.size);
	return sent && write_all(STDERR_FILENO, stages[0]->warnings, strlen(stages[0]->warnings));
}

void cache_stand_in(const struct cache *cache, struct load_request *request)
{
	request->stand_in = replay;
	request->stand_in_data = cache->state_folder;
}

/* Removes the oldest files until there is room. The last good settings need some too. */
static bool make_room(DIR *folder, int64_t wanted)
{
	for (;;) {
		char oldest[NAME_MAX + 1] = "";
		struct stat status;
		struct statvfs disk;
		int64_t total = wanted;
		time_t since = 0;
		rewinddir(folder);
		for (const struct dirent *file; (file = readdir(folder));) {
			if (fstatat(dirfd(folder), file->d_name, &status, AT_SYMLINK_NOFOLLOW) !=
				    0 ||
			    !S_ISREG(status.st_mode) ||
			    strspn(file->d_name, "0123456789abcdef") != 16)
				continue;
			total += status.st_size;
			if (!oldest[0] || status.st_mtime < since) {
				snprintf(oldest, sizeof(oldest), "%s", file->d_name);
				since = status.st_mtime;
			}
		}
		if (total <= MOST_BYTES && fstatvfs(dirfd(folder), &disk) == 0 &&
		    (uint64_t)disk.f_bavail * disk.f_frsize >= (uint64_t)wanted + LEAST_FREE_BYTES)
			return true;
		if (!oldest[0] || unlinkat(dirfd(folder), oldest, 0) != 0)
			return false;
	}
}

struct keeping {
	const char *state_folder;
	const struct load_request *request;
	const struct stage *const *stages;
	int64_t began;
};

static bool put_padded(int fd, const void *bytes, size_t size)
{
	return write_all(fd, bytes, size) && write_all(fd, &(uint64_t){ 0 }, padded(size) - size);
}

static bool write_entry(const struct keeping *keeping, const struct cache_entry *entry,
			int64_t size)
{
	const struct load_request *request = keeping->request;
	char path[PATH_MAX], draft[PATH_MAX], place[PATH_MAX];
	if (size > MOST_BYTES || !path_of_entry(path, keeping->state_folder, request, "") ||
	    !path_of_entry(draft, keeping->state_folder, request, ".new"))
		return false;
	snprintf(place, sizeof(place), "%s/cache", keeping->state_folder);
	mkdir(keeping->state_folder, 0777);
	mkdir(place, 0777);
	unlink(path);
	unlink(draft);
	DIR *folder = opendir(place);
	if (!folder)
		return false;
	int fd = make_room(folder, size)
			 ? open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0640)
			 : -1;
	closedir(folder);
	bool written = fd >= 0 && write_all(fd, entry, sizeof(*entry)) &&
		       put_padded(fd, request->files->names, request->files->size);
	for (int i = 0; written && i < load_view_count(request); i++)
		written = put_padded(fd, keeping->stages[i], keeping->stages[i]->header.size);
	if (written && rename(draft, path) == 0)
		return true;
	unlink(draft);
	return false;
}

/* The child's part. A file that changed while the loader ran may or may not be in the stages. */
static bool keep(void *data)
{
	const struct keeping *keeping = data;
	const struct load_request *request = keeping->request;
	setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
	int64_t newest = 0, size = (int64_t)request->files->size;
	struct cache_entry entry = {
		.version = CACHE_VERSION,
		.inputs = fingerprint_inputs(request, request->files,
					     clock_ns(CLOCK_REALTIME) + WRITE_SECONDS * NS_PER_S,
					     &newest),
		.file_bytes = request->files->size,
		.made = request->now,
		.made_local = local_seconds(request->now),
	};
	for (int i = 0; i < load_view_count(request); i++) {
		time_t expiry = stage_expiry(keeping->stages[i]);
		if (expiry && (!entry.expiry || expiry < entry.expiry))
			entry.expiry = expiry;
		size += keeping->stages[i]->header.size;
	}
	entry.checksum = checksum_of(&entry, request->files->names, keeping->stages,
				     load_view_count(request));
	return newest <= keeping->began && write_entry(keeping, &entry, size);
}

void cache_keep(struct cache *cache, sd_event *loop, const struct load_request *request,
		struct stage *const *stages, int64_t began)
{
	struct keeping keeping = { cache->state_folder, request,
				   (const struct stage *const *)stages, began };
	struct child **writer = &cache->writers[cache->next_writer++ % MAX_SCREENS];
	child_destroy(*writer);
	*writer =
		child_start(loop,
			    &(struct child_options){
				    .function = keep, .seconds = WRITE_SECONDS, .data = &keeping },
			    &(struct problem){ 0 });
}

void cache_finish(struct cache *cache)
{
	for (int i = 0; i < MAX_SCREENS; i++)
		child_destroy(cache->writers[i]);
}
