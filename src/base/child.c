#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Not fork(), after which every page that we draw to would fault once more. */
static int spawn(pid_t *pid, const char *path, const char *const *arguments, int output)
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
	int error = posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
	if (!error)
		error = posix_spawn(pid, path, &files, &attributes, (char **)arguments, environ);
	posix_spawn_file_actions_destroy(&files);
	posix_spawnattr_destroy(&attributes);
	return error;
}

bool child_start(struct child *child, const char *path, const char *const *arguments,
		 struct problem *problem)
{
	int ends[2];
	pid_t pid = 0;
	if (pipe2(ends, O_CLOEXEC) != 0)
		return problem_set(problem, "cannot start %s: %s", path, strerror(errno));
	int error = spawn(&pid, path, arguments, ends[1]);
	close(ends[1]);
	if (error) {
		close(ends[0]);
		return problem_set(problem, "cannot start %s: %s", path, strerror(error));
	}
	fcntl(ends[0], F_SETFL, O_NONBLOCK);
	*child = (struct child){ pid, ends[0] };
	return true;
}

int child_stop(struct child *child)
{
	int status = 0;
	if (!child->pid)
		return status;
	kill(child->pid, SIGKILL);
	close(child->fd);
	while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
		;
	child->pid = 0;
	return status;
}
