/*
 * The stage comes through a pipe and not as shared memory: in memory of our own it can have huge
 * pages, and a child that dies midway leaves just a short read.
 */
#include "stage/load.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/child.h"
#include "base/paths.h"
#include "stage/stage.h"

enum { CHUNK_BYTES = 256 << 10 };

struct load {
	char path[PATH_MAX];
	struct child child;
	siginfo_t end;
	int error; /* errno of a failure on our side */
	size_t received;
	struct stage_header header;
	struct stage *stage;
	struct problem failure;
};

static bool start_child(struct load *load, const struct load_request *request,
			struct problem *problem)
{
	char program[PATH_MAX], view[48], now[24];
	path_of_helper(program, "snowpane-load");
	snprintf(view, sizeof(view), "%d %d %d", request->view.width, request->view.height,
		 request->view.rotation);
	snprintf(now, sizeof(now), "%lld", (long long)request->now);
	const char *arguments[] = {
		program, request->path, view, now, request->zones ? "zones" : "", NULL
	};
	load->child.errors = memfd_create("snowpane-load", MFD_CLOEXEC);
	if (load->child.errors < 0)
		return problem_set(problem, "cannot start %s: %s", program, strerror(errno));
	return child_start(&load->child, program, arguments, problem);
}

struct load *load_start(const struct load_request *request, struct problem *problem)
{
	if (!view_check(request->view, problem))
		return NULL;
	struct load *load = calloc(1, sizeof(*load));
	if (!load || !start_child(load, request, problem)) {
		problem_set(problem, "%s: %s", request->path,
			    load ? problem->text : strerror(ENOMEM));
		load_destroy(load);
		return NULL;
	}
	snprintf(load->path, sizeof(load->path), "%s", request->path);
	fcntl(load->child.fd, F_SETPIPE_SZ, CHUNK_BYTES);
	return load;
}

int load_fd(const struct load *load)
{
	return load->child.fd;
}

/* Where the next bytes belong, and how many may go there. */
static size_t next_place(struct load *load, char **place)
{
	size_t body = load->received - sizeof(load->header);
	if (load->received < sizeof(load->header)) {
		*place = (char *)&load->header + load->received;
		return sizeof(load->header) - load->received;
	}
	if (load->header.magic == STAGE_FAILURE) {
		*place = (char *)&load->failure + body;
		return sizeof(load->failure) - body;
	}
	if (load->header.magic != STAGE_MAGIC || load->header.size < sizeof(struct stage)) {
		load->error = EPROTO;
		return 0;
	}
	if (!load->stage)
		load->stage = stage_allocate(load->header.size);
	if (!load->stage) {
		load->error = ENOMEM;
		return 0;
	}
	*place = (char *)load->stage + load->received;
	return load->header.size - load->received;
}

bool load_continue(struct load *load)
{
	char *place = NULL, spare;
	size_t room = next_place(load, &place);
	/* With all received, wait for the end of the pipe: reaping then takes no time. */
	ssize_t got = load->error ? 0
				  : read(load->child.fd, room ? place : &spare,
					 room > CHUNK_BYTES ? CHUNK_BYTES : room + !room);
	if (got > 0 && room > 0)
		load->received += got;
	return got > 0 || (got < 0 && (errno == EAGAIN || errno == EINTR));
}

static void explain_death(const struct load *load, const char *messages, struct problem *problem)
{
	int signal = load->end.si_code == CLD_EXITED ? 0 : load->end.si_status;
	struct origin origin = { .file = load->path };
	if (load->error == EPROTO)
		problem_at(problem, origin,
			   "snowpane-load is of another version; restart snowpane");
	else if (load->error)
		problem_at(problem, origin, "cannot load it: %s", strerror(load->error));
	else if (signal == SIGALRM)
		problem_at(problem, origin,
			   "loading took more than %d seconds; use fewer or simpler objects and "
			   "pictures",
			   MAX_LOAD_SECONDS);
	else
		problem_at(
			problem, origin,
			"the loader ended early (%s); a picture may be damaged, or the scene need "
			"more memory than there is (at most %d MB)%s%s",
			signal ? strsignal(signal) : "exited", MAX_LOAD_MEGABYTES,
			*messages ? "\n" : "", messages);
}

struct stage *load_take(struct load *load, struct problem *problem)
{
	/* One that has closed its pipe has exited already, and keeps its status. */
	kill(load->child.pid, SIGKILL);
	while (waitid(P_PID, load->child.pid, &load->end, WEXITED | WNOWAIT) < 0 && errno == EINTR)
		;
	char messages[sizeof(load->stage->warnings)] = { 0 };
	ssize_t length = pread(load->child.errors, messages, sizeof(messages) - 1, 0);
	while (length > 0 && messages[length - 1] == '\n')
		messages[--length] = '\0';

	struct stage *stage = load->stage;
	if (stage && load->received == load->header.size && load->end.si_status == 0) {
		memcpy(stage->warnings, messages, sizeof(messages));
		load->stage = NULL;
		return stage;
	}
	problem_terminate(&load->failure);
	if (load->failure.text[0])
		*problem = load->failure;
	else
		explain_death(load, messages, problem);
	return NULL;
}

void load_destroy(struct load *load)
{
	if (!load)
		return;
	child_stop(&load->child);
	if (load->child.errors > 0)
		close(load->child.errors);
	stage_destroy(load->stage);
	free(load);
}

struct stage *load_stage(const struct load_request *request, struct problem *problem)
{
	struct load *load = load_start(request, problem);
	if (!load)
		return NULL;
	while (load_continue(load))
		poll(&(struct pollfd){ .fd = load->child.fd, .events = POLLIN }, 1, -1);
	struct stage *stage = load_take(load, problem);
	load_destroy(load);
	return stage;
}
