#include "sandbox/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/bounds.h"

enum { MAX_ARGUMENTS = 31, NOT_FOUND = 127, NOT_RUN = 126 };

/* It grants nothing new: a sandbox may itself execute any program, under the same rules. */
struct errand {
	unsigned seconds;
	char words[2 * PATH_MAX]; /* each ends with a NUL, and an empty one ends them all */
};

static int parent_socket = -1;

void runner_ask_through(int socket)
{
	parent_socket = socket;
}

static bool transfer(int fd, void *bytes, size_t size, bool sending)
{
	for (char *at = bytes; size > 0;) {
		ssize_t done = sending ? write(fd, at, size) : read(fd, at, size);
		if (done <= 0)
			return false;
		at += done;
		size -= done;
	}
	return true;
}

_Noreturn static void become(struct runner_job job, pid_t parent, int output, int messages)
{
	struct problem problem;
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	/* The alarm stays with the new sandbox's parent, out of the program's reach. */
	sigset_t none;
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
	signal(SIGALRM, SIG_DFL);
	alarm(job.seconds);
	/* Its messages may run past the limit on a file's size. */
	signal(SIGXFSZ, SIG_IGN);
	if (getppid() != parent || dup2(output, STDOUT_FILENO) < 0 ||
	    dup2(messages, STDERR_FILENO) < 0 || !job.confine(job.places, &problem))
		_exit(NOT_RUN);
	execvp(job.arguments[0], (char *const *)job.arguments);
	_exit(errno == ENOENT ? NOT_FOUND : NOT_RUN);
}

static int collect(int fd, struct program_result *result)
{
	for (size_t room = 0;;) {
		if (result->size == room) {
			room += room / 2 + (64 << 10);
			char *more = result->size <= MAX_PICTURE_BYTES
					     ? realloc(result->output, room + 1)
					     : NULL;
			if (!more)
				return ENOMEM;
			result->output = more;
		}
		ssize_t got = read(fd, result->output + result->size, room - result->size);
		if (got <= 0) {
			result->output[result->size] = '\0';
			return got < 0 ? errno : 0;
		}
		result->size += got;
	}
}

static struct program_result run_here(struct runner_job job)
{
	struct program_result result = { 0 };
	int ends[2] = { -1, -1 }, messages = memfd_create("messages", MFD_CLOEXEC);
	pid_t parent = getpid(), child = messages >= 0 && pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
	if (child == 0)
		become(job, parent, ends[1], messages);
	result.error = child < 0 ? errno : 0;
	close(ends[1]);
	if (child > 0)
		result.error = collect(ends[0], &result);
	close(ends[0]);
	while (child > 0 && waitpid(child, &result.status, 0) < 0 && errno == EINTR)
		;
	off_t beyond = lseek(messages, 0, SEEK_END) - (off_t)sizeof(result.messages) + 1;
	if (pread(messages, result.messages, sizeof(result.messages) - 1, beyond > 0 ? beyond : 0) <
	    0)
		result.messages[0] = '\0';
	close(messages);
	if (WIFEXITED(result.status) && WEXITSTATUS(result.status) >= NOT_RUN &&
	    !result.messages[0])
		result.error = WEXITSTATUS(result.status) == NOT_FOUND ? ENOENT : EACCES;
	if (result.error) {
		free(result.output);
		return (struct program_result){ .error = result.error };
	}
	return result;
}

bool runner_serve(int socket, struct runner_job job)
{
	struct errand request;
	if (!transfer(socket, &request, sizeof(request), false))
		return false;
	memset(request.words + sizeof(request.words) - 2, 0, 2);
	const char *arguments[MAX_ARGUMENTS + 1] = { request.words }, *word = request.words;
	for (int i = 0; i < MAX_ARGUMENTS && *word; word += strlen(word) + 1)
		arguments[i++] = word;
	job.arguments = arguments;
	job.seconds = request.seconds;
	struct program_result result = run_here(job);
	char *output = result.output;
	result.output = NULL;
	bool sent = transfer(socket, &result, sizeof(result), true) &&
		    transfer(socket, output, result.size, true);
	free(output);
	return sent;
}

static struct program_result ask_parent(const char *const *arguments, unsigned seconds)
{
	struct errand request = { .seconds = seconds };
	size_t used = 0;
	for (; *arguments; used += strlen(*arguments++) + 1) {
		if (used + strlen(*arguments) + 2 > sizeof(request.words))
			return (struct program_result){ .error = E2BIG };
		memcpy(request.words + used, *arguments, strlen(*arguments));
	}
	struct program_result result;
	if (!transfer(parent_socket, &request, sizeof(request), true) ||
	    !transfer(parent_socket, &result, sizeof(result), false))
		return (struct program_result){ .error = EPIPE };
	if (result.error)
		return result;
	result.output = calloc(result.size + 1, 1);
	if (result.output && transfer(parent_socket, result.output, result.size, false))
		return result;
	/* What is left unread must not be taken for the next answer. */
	for (size_t left = result.output ? 0 : result.size; left > 0; left -= used) {
		used = left < sizeof(request) ? left : sizeof(request);
		transfer(parent_socket, &request, used, false);
	}
	int error = result.output ? EPIPE : ENOMEM;
	free(result.output);
	return (struct program_result){ .error = error };
}

struct program_result runner_run(struct runner_job job)
{
	return parent_socket < 0 ? run_here(job) : ask_parent(job.arguments, job.seconds);
}
