#include "sandbox/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sandbox/filter.h"
#include "sandbox/runner.h"
#include "sandbox/warden.h"

/* Sends `fd`, unless that is negative, over a socket; or returns the one that arrives, or -1. */
static int pass_descriptor(int socket, int fd, bool sending)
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
				  .msg_controllen = sending && fd < 0 ? 0 : sizeof(control) };
	memcpy(CMSG_DATA(&control.header), &fd, sizeof(fd));
	if ((sending ? sendmsg(socket, &message, 0) : recvmsg(socket, &message, 0)) != 1 ||
	    !message.msg_controllen)
		return -1;
	memcpy(&fd, CMSG_DATA(&control.header), sizeof(fd));
	return fd;
}

_Noreturn static void stay_behind(pid_t child, int socket, struct warden_rules rules)
{
	int listener = pass_descriptor(socket, -1, false), status = 0;
	warden_serve(child, listener, socket, rules);
	close(socket);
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
	return problem_set(problem, "cannot confine the decoders: %s", strerror(error));
}

static bool enter(struct warden_rules rules, struct problem *problem)
{
	closefrom(STDERR_FILENO + 1);
	int ends[2];
	pid_t parent = getpid();
	pid_t child = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
	if (child < 0)
		return cannot_confine(errno, problem);
	close(ends[child > 0]);
	if (child > 0)
		stay_behind(child, ends[0], rules);

	prctl(PR_SET_PDEATHSIG, SIGKILL);
	if (getppid() != parent)
		_exit(EXIT_FAILURE);
	int listener = filter_ask_before_opening();
	pass_descriptor(ends[1], listener, true);
	/* With the listener, it could answer itself. A program loses the socket too. */
	const int socket = STDERR_FILENO + 1;
	dup2(ends[1], socket);
	fcntl(socket, F_SETFD, FD_CLOEXEC);
	runner_ask_through(socket);
	closefrom(socket + 1);
	close(STDIN_FILENO);
	/* Only the warden can tell such a device from a file. */
	int result = filter_forbid_the_rest(rules.codecs && listener >= 0);
	bool unknown_to_kernel = result == -EINVAL || result == -ENOSYS;
	return result == 0 || unknown_to_kernel || cannot_confine(-result, problem);
}

bool sandbox_enter(const char *const *places, struct problem *problem)
{
	return enter((struct warden_rules){ places, sandbox_enter, .codecs = false }, problem);
}

bool sandbox_enter_with_codecs(const char *const *places, struct problem *problem)
{
	return enter((struct warden_rules){ places, sandbox_enter, .codecs = true }, problem);
}
