#include "sandbox/sandbox.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sandbox/filter.h"
#include "sandbox/warden.h"

/* Sends `fd` over a socket; or, if that is negative, returns the one that arrives, or -1. */
static int pass_descriptor(int socket, int fd)
{
	union {
		struct cmsghdr header;
		char bytes[CMSG_SPACE(sizeof(fd))];
	} control = { .header = { .cmsg_len = CMSG_LEN(sizeof(fd)),
				  .cmsg_level = SOL_SOCKET,
				  .cmsg_type = SCM_RIGHTS } };
	char byte = 0;
	struct msghdr message = { .msg_iov = &(struct iovec){ &byte, 1 },
				  .msg_iovlen = 1,
				  .msg_control = &control,
				  .msg_controllen = sizeof(control) };
	memcpy(CMSG_DATA(&control.header), &fd, sizeof(fd));
	if ((fd < 0 ? recvmsg(socket, &message, 0) : sendmsg(socket, &message, 0)) != 1)
		return -1;
	memcpy(&fd, CMSG_DATA(&control.header), sizeof(fd));
	return fd;
}

_Noreturn static void stay_behind(pid_t child, int socket, const char *const *places)
{
	int listener = pass_descriptor(socket, -1), status = 0;
	if (listener >= 0)
		warden_serve(child, listener, places);
	close(listener);
	while (waitpid(child, &status, 0) < 0 && errno == EINTR)
		;
	if (WIFSIGNALED(status)) {
		signal(WTERMSIG(status), SIG_DFL);
		raise(WTERMSIG(status));
	}
	_exit(WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE);
}

static bool cannot_confine(int error, struct problem *problem)
{
	return problem_set(problem, "cannot confine the loader: %s", strerror(error));
}

bool sandbox_enter(const char *const *places, struct problem *problem)
{
	closefrom(STDERR_FILENO + 1);
	int ends[2];
	pid_t parent = getpid();
	pid_t child = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
	if (child < 0)
		return cannot_confine(errno, problem);
	close(ends[child > 0]);
	if (child > 0)
		stay_behind(child, ends[0], places);

	prctl(PR_SET_PDEATHSIG, SIGKILL);
	if (getppid() != parent)
		_exit(EXIT_FAILURE);
	int listener = filter_ask_before_opening();
	if (listener >= 0)
		pass_descriptor(ends[1], listener);
	/* With the listener, it could answer itself. */
	closefrom(STDERR_FILENO + 1);
	close(STDIN_FILENO);
	int result = filter_forbid_the_rest();
	bool unknown_to_kernel = result == -EINVAL || result == -ENOSYS;
	return result == 0 || unknown_to_kernel || cannot_confine(-result, problem);
}
