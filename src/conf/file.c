#include "conf/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/paths.h"

static void (*listener)(const char *path);
static const char *const *confines;

void file_confine(const char *const *places)
{
	confines = places;
}

void file_listen(void (*noted)(const char *path))
{
	listener = noted;
}

void file_note(const char *path)
{
	char folder[PATH_MAX] = "", whole[PATH_MAX];
	if (listener && (path[0] == '/' || getcwd(folder, sizeof(folder))) &&
	    snprintf(whole, sizeof(whole), "%s%s%s", folder, *folder ? "/" : "", path) < PATH_MAX)
		listener(whole);
}

static bool explain(int error, struct problem *problem)
{
	if (error == ENOENT || error == ENOTDIR)
		return problem_set(problem, "does not exist; check the name and the folder");
	if (error == EACCES)
		return problem_set(problem,
				   "may not be read by this user (permission denied); make it and "
				   "the folders above it readable by all, or move it out of a "
				   "private folder such as a home folder");
	if (error == ENOMEM)
		return problem_set(problem, "cannot be read, for there is not enough memory");
	return problem_set(problem, "cannot be read: %s", strerror(error));
}

/* Windows hides the last ending, so "scene.cfg.txt" and "logo.png.png" look right there. */
static bool name_longer_one(const char *path, struct problem *problem)
{
	char pattern[2 * PATH_MAX + 8], *end = pattern;
	for (const char *at = path; *at && at < path + PATH_MAX; *end++ = *at++)
		if (strchr("*?[\\", *at))
			*end++ = '\\';
	memcpy(end, ".???", sizeof(".???"));
	glob_t found = { 0 };
	bool named = glob(pattern, 0, NULL, &found) == 0;
	if (named)
		problem_set(problem,
			    "does not exist, but %s does; rename that (Windows may hide the end "
			    "of a name)",
			    basename(found.gl_pathv[0]));
	globfree(&found);
	return named;
}

static bool is_ordinary(const struct stat *status, struct problem *problem)
{
	if (S_ISREG(status->st_mode))
		return true;
	return problem_set(problem, "is a %s; name an ordinary file",
			   S_ISDIR(status->st_mode)    ? "folder"
			   : S_ISFIFO(status->st_mode) ? "pipe (FIFO)"
			   : S_ISSOCK(status->st_mode) ? "socket"
						       : "device");
}

int file_open(const char *path, int64_t *size, struct problem *problem)
{
	if (confines && !path_is_within(path, confines)) {
		problem_set(problem, "is outside the scene's own folder, where the editor's files "
				     "may not read; upload it");
		return -1;
	}
	file_note(path);
	/* Look first, since merely opening a device can start it. */
	struct stat status;
	if (stat(path, &status) == 0 && !is_ordinary(&status, problem))
		return -1;
	int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
	if (fd < 0) {
		int error = errno;
		if (error != ENOENT || !name_longer_one(path, problem))
			explain(error, problem);
		return -1;
	}
	if (fstat(fd, &status) < 0 ? explain(errno, problem) : is_ordinary(&status, problem)) {
		*size = status.st_size;
		return fd;
	}
	close(fd);
	return -1;
}

static char *read_bytes(int fd, size_t wanted, size_t *size, struct problem *problem)
{
	char *bytes = malloc(wanted + 1);
	if (!bytes) {
		explain(ENOMEM, problem);
		return NULL;
	}
	for (*size = 0; *size < wanted;) {
		ssize_t got = read(fd, bytes + *size, wanted - *size);
		if (got == 0)
			break;
		if (got < 0) {
			explain(errno, problem);
			free(bytes);
			return NULL;
		}
		*size += got;
	}
	bytes[*size] = '\0';
	return bytes;
}

char *file_read(const char *path, size_t most, size_t *size, struct problem *problem)
{
	int64_t length;
	int fd = file_open(path, &length, problem);
	if (fd < 0)
		return NULL;
	char *bytes = NULL;
	if ((uint64_t)length > most)
		problem_set(problem, "is larger than the limit of %zu MB; is it the right file?",
			    most >> 20);
	else
		bytes = read_bytes(fd, length, size, problem);
	close(fd);
	return bytes;
}

bool file_beside(char path[PATH_MAX], const char *neighbour, const char *name)
{
	const char *slash = name[0] == '/' ? NULL : strrchr(neighbour, '/');
	int folder_length = slash ? slash + 1 - neighbour : 0;
	return snprintf(path, PATH_MAX, "%.*s%s", folder_length, neighbour, name) < PATH_MAX;
}
