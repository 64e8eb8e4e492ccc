#include "base/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const char *target, int error, struct problem *problem)
{
	return problem_set(problem, "%s: cannot write it: %s", target, strerror(error));
}

bool atomic_file_begin(struct atomic_file *atomic, const char *target, struct problem *problem)
{
	struct stat file;
	bool exists = stat(target, &file) == 0;
	if (exists && S_ISDIR(file.st_mode))
		return cannot_write(target, EISDIR, problem);
	atomic->direct = exists && !S_ISREG(file.st_mode);
	if (atomic->direct || !realpath(target, atomic->target))
		snprintf(atomic->target, PATH_MAX, "%s", target);
	memcpy(atomic->path, atomic->target, PATH_MAX);
	if (atomic->direct)
		return true;

	const char *name = basename(atomic->target), *ending = strrchr(basename(target), '.');
	ending = ending ? ending : "";
	if (snprintf(atomic->path, PATH_MAX, "%.*s.snowpane-XXXXXX%s", (int)(name - atomic->target),
		     atomic->target, ending) >= PATH_MAX)
		return cannot_write(target, ENAMETOOLONG, problem);
	int fd = mkostemps(atomic->path, (int)strlen(ending), O_CLOEXEC);
	if (fd < 0)
		return cannot_write(target, errno, problem);
	mode_t mask = umask(0);
	umask(mask);
	fchmod(fd, exists ? file.st_mode & 0777 : 0666 & ~mask);
	close(fd);
	return true;
}

bool atomic_file_commit(struct atomic_file *atomic, struct problem *problem)
{
	if (atomic->direct || rename(atomic->path, atomic->target) == 0)
		return true;
	cannot_write(atomic->target, errno, problem);
	atomic_file_discard(atomic);
	return false;
}

void atomic_file_discard(struct atomic_file *atomic)
{
	if (!atomic->direct)
		unlink(atomic->path);
}

static bool sync_folder_of(const char *path)
{
	char folder[PATH_MAX];
	snprintf(folder, sizeof(folder), "%.*s.", (int)(basename(path) - path), path);
	int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	bool synced = fd >= 0 && fsync(fd) == 0;
	if (fd >= 0)
		close(fd);
	return synced;
}

bool atomic_file_save(const char *target, const char *text, int mode, struct problem *problem)
{
	struct atomic_file atomic = { 0 };
	if (!atomic_file_begin(&atomic, target, problem))
		return false;
	int fd = open(atomic.path, O_WRONLY | O_NOFOLLOW | O_CLOEXEC);
	bool written =
		fd >= 0 && fchmod(fd, mode) == 0 && dprintf(fd, "%s", text) >= 0 && fsync(fd) == 0;
	int error = errno;
	if (fd >= 0)
		close(fd);
	if (!written) {
		atomic_file_discard(&atomic);
		return cannot_write(target, error, problem);
	}
	return atomic_file_commit(&atomic, problem) &&
	       (sync_folder_of(atomic.target) || cannot_write(target, errno, problem));
}
