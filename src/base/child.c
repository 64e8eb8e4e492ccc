#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STANDARD_FILES = 3, CHUNK_BYTES = 256 << 10 };

struct child {
	sd_event_source *process, *pipe, *deadline; /* each NULL once it has nothing left to tell */
	struct child_end end;
	void (*ended)(void *data, struct child_end end);
	void *data;

	char *place;
	size_t missing;
	void (*filled)(void *data);
};

/* Leaves the process to the loop, which reaps it. */
static void abandon(struct child *child)
{
	child->deadline = sd_event_source_disable_unref(child->deadline);
	child->pipe = sd_event_source_disable_unref(child->pipe);
	if (!child->process)
		return;
	sd_event_source_send_child_signal(child->process, SIGKILL, NULL, 0);
	sd_event_source_set_userdata(child->process, NULL);
	sd_event_source_set_floating(child->process, true);
	child->process = sd_event_source_unref(child->process);
}

static void report_if_ended(struct child *child)
{
	if (child->process || child->pipe)
		return;
	abandon(child);
	if (child->ended)
		child->ended(child->data, child->end);
}

static int on_exited(sd_event_source *source, const siginfo_t *info, void *data)
{
	struct child *child = data;
	if (!child)
		return sd_event_source_set_floating(source, false);
	*(info->si_code == CLD_EXITED ? &child->end.status : &child->end.signal) = info->si_status;
	child->process = sd_event_source_unref(child->process);
	report_if_ended(child);
	return 0;
}

static int on_deadline(UNUSED sd_event_source *source, UNUSED uint64_t now, void *data)
{
	struct child *child = data;
	child->end.late = true;
	abandon(child);
	report_if_ended(child);
	return 0;
}

static int on_output(UNUSED sd_event_source *source, int fd, UNUSED uint32_t events, void *data)
{
	struct child *child = data;
	char spare[4096];
	size_t wanted = child->missing < CHUNK_BYTES ? child->missing : CHUNK_BYTES;
	ssize_t got = wanted ? read(fd, child->place, wanted) : read(fd, spare, sizeof(spare));
	if (got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR)) {
		child->pipe = sd_event_source_disable_unref(child->pipe);
		report_if_ended(child);
	} else if (got > 0 && wanted) {
		child->place += got;
		child->missing -= got;
		if (!child->missing && child->filled)
			child->filled(child->data);
	}
	return 0;
}

void child_expect(struct child *child, void *place, size_t size, void (*filled)(void *data))
{
	child->place = place;
	child->missing = size;
	child->filled = filled;
}

/* These return a negative errno on failure. */
static int open_input(const struct child_options *options)
{
	int fd = memfd_create("input", MFD_CLOEXEC);
	if (fd < 0)
		return -errno;
	if (!options->size ||
	    pwrite(fd, options->bytes, options->size, 0) == (ssize_t)options->size)
		return fd;
	close(fd);
	return -ENOMEM;
}

static int open_output(struct child *child, sd_event *loop)
{
	int ends[2];
	if (pipe2(ends, O_CLOEXEC) != 0)
		return -errno;
	fcntl(ends[0], F_SETFL, O_NONBLOCK);
	fcntl(ends[0], F_SETPIPE_SZ, CHUNK_BYTES);
	int result = sd_event_add_io(loop, &child->pipe, ends[0], EPOLLIN, on_output, child);
	if (result >= 0) {
		sd_event_source_set_io_fd_own(child->pipe, true);
		return ends[1];
	}
	close(ends[0]);
	close(ends[1]);
	return result;
}

static pid_t run_program(const struct child_options *options, const int files[STANDARD_FILES],
			 const sigset_t *blocked)
{
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
	posix_spawnattr_setsigmask(&attributes, blocked);
	posix_spawn_file_actions_init(&actions);
	int error = 0;
	for (int fd = 0; fd < STANDARD_FILES && !error; fd++)
		if (files[fd])
			error = posix_spawn_file_actions_adddup2(&actions, files[fd], fd);
	pid_t pid = 0;
	if (!error)
		error = posix_spawnp(&pid, options->program, &actions, &attributes,
				     (char **)options->arguments, environ);
	posix_spawn_file_actions_destroy(&actions);
	posix_spawnattr_destroy(&attributes);
	return error ? -error : pid;
}

static pid_t run_function(const struct child_options *options, const int files[STANDARD_FILES],
			  const sigset_t *blocked)
{
	pid_t pid = fork();
	if (pid != 0)
		return pid < 0 ? -errno : pid;
	sigprocmask(SIG_SETMASK, blocked, NULL);
	for (int fd = 0; fd < STANDARD_FILES; fd++)
		if (files[fd])
			dup2(files[fd], fd);
	closefrom(STANDARD_FILES);
	_exit(options->function(options->data) ? EXIT_SUCCESS : EXIT_FAILURE);
}

static pid_t run(struct child *child, sd_event *loop, const struct child_options *options)
{
	sigset_t blocked;
	sigemptyset(&blocked);
	sigaddset(&blocked, SIGHUP);
	int input = options->input ? options->input : open_input(options);
	int output = options->output ? options->output : open_output(child, loop);
	pid_t pid = imin(input, output);
	if (pid >= 0)
		pid = (options->function ? run_function : run_program)(
			options, (int[]){ input, output, options->errors }, &blocked);
	if (!options->input && input >= 0)
		close(input);
	if (!options->output && output >= 0)
		close(output);
	return pid;
}

static int start(struct child *child, sd_event *loop, const struct child_options *options)
{
	/* sd-event insists on it. */
	sigset_t blocked;
	sigemptyset(&blocked);
	sigaddset(&blocked, SIGCHLD);
	sigprocmask(SIG_BLOCK, &blocked, NULL);

	pid_t pid = run(child, loop, options);
	if (pid < 0)
		return pid;
	int result = sd_event_add_child(loop, &child->process, pid, WEXITED, on_exited, child);
	if (result < 0)
		kill(pid, SIGKILL);
	else if (options->seconds)
		result = sd_event_add_time_relative(loop, &child->deadline, CLOCK_MONOTONIC,
						    options->seconds * US_PER_S, 0, on_deadline,
						    child);
	return result;
}

struct child *child_start(sd_event *loop, const struct child_options *options,
			  struct problem *problem)
{
	struct child *child = malloc(sizeof(*child));
	if (child)
		*child = (struct child){ .ended = options->ended, .data = options->data };
	int result = child ? start(child, loop, options) : -ENOMEM;
	if (result >= 0)
		return child;
	child_destroy(child);
	problem_set(problem, "cannot start %s: %s",
		    options->program ? options->program : "a process", strerror(-result));
	return NULL;
}

void child_destroy(struct child *child)
{
	if (child)
		abandon(child);
	free(child);
}
