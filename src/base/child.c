#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Not fork(), after which every page that we draw to would fault once more. */
static int spawn(struct child *child, const char *path, const char *const *arguments, int end)
{
	posix_spawn_file_actions_t files;
	posix_spawnattr_t attributes;
	sigset_t blocked;
	sigemptyset(&blocked);
	sigaddset(&blocked, SIGHUP);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
	posix_spawnattr_setsigmask(&attributes, &blocked);
	posix_spawn_file_actions_init(&files);
	int error = posix_spawn_file_actions_adddup2(&files, end,
						     child->fed ? STDIN_FILENO : STDOUT_FILENO);
	if (!error && child->errors)
		error = posix_spawn_file_actions_adddup2(&files, child->errors, STDERR_FILENO);
	if (!error)
		error = posix_spawnp(&child->pid, path, &files, &attributes, (char **)arguments,
				     environ);
	posix_spawn_file_actions_destroy(&files);
	posix_spawnattr_destroy(&attributes);
	return error;
}

bool child_start(struct child *child, const char *path, const char *const *arguments,
		 struct problem *problem)
{
	int ends[2];
	if (pipe2(ends, O_CLOEXEC) != 0)
		return problem_set(problem, "cannot start %s: %s", path, strerror(errno));
	int ours = ends[child->fed], theirs = ends[!child->fed];
	int error = spawn(child, path, arguments, theirs);
	close(theirs);
	if (error) {
		close(ours);
		child->pid = 0;
		return problem_set(problem, "cannot start %s: %s", path, strerror(error));
	}
	fcntl(ours, F_SETFL, child->fed ? 0 : O_NONBLOCK);
	child->fd = ours;
	return true;
}

int child_stop(struct child *child)
{
	if (child->pid)
		kill(child->pid, SIGKILL);
	return child_finish(child);
}

int child_finish(struct child *child)
{
	int status = 0;
	if (!child->pid)
		return status;
	close(child->fd);
	while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
		;
	child->pid = 0;
	return status;
}
