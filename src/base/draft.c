#include "base/draft.h"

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

bool draft_begin(struct draft *draft, const char *target, struct problem *problem)
{
	struct stat file;
	bool exists = stat(target, &file) == 0;
	if (exists && S_ISDIR(file.st_mode))
		return cannot_write(target, EISDIR, problem);
	draft->direct = exists && !S_ISREG(file.st_mode);
	if (draft->direct || !realpath(target, draft->target))
		snprintf(draft->target, PATH_MAX, "%s", target);
	memcpy(draft->path, draft->target, PATH_MAX);
	if (draft->direct)
		return true;

	const char *name = basename(draft->target), *ending = strrchr(basename(target), '.');
	ending = ending ? ending : "";
	if (snprintf(draft->path, PATH_MAX, "%.*s.snowpane-XXXXXX%s", (int)(name - draft->target),
		     draft->target, ending) >= PATH_MAX)
		return cannot_write(target, ENAMETOOLONG, problem);
	int fd = mkostemps(draft->path, (int)strlen(ending), O_CLOEXEC);
	if (fd < 0)
		return cannot_write(target, errno, problem);
	mode_t mask = umask(0);
	umask(mask);
	fchmod(fd, exists ? file.st_mode & 0777 : 0666 & ~mask);
	close(fd);
	return true;
}

bool draft_keep(struct draft *draft, struct problem *problem)
{
	if (draft->direct || rename(draft->path, draft->target) == 0)
		return true;
	cannot_write(draft->target, errno, problem);
	draft_drop(draft);
	return false;
}

void draft_drop(struct draft *draft)
{
	if (!draft->direct)
		unlink(draft->path);
}
