/*
 * The stage comes through a pipe and not as shared memory: in memory of our own it can have huge
 * pages, and a child that dies midway leaves just a short read.
 */
#include "stage/load.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/child.h"
#include "base/paths.h"
#include "stage/budget.h"
#include "stage/validate.h"

struct load {
	char scene[PATH_MAX];
	struct child *child;
	int messages; /* its standard error */
	load_handler *done;
	void *data;

	int wanted, received;
	struct view views[MAX_SCREENS];
	struct stage *stages[MAX_SCREENS];
	struct stage_header header;
	struct problem failure;
	int error; /* errno of a failure on our side */
};

static void on_header(void *data);

static void on_stage(void *data)
{
	struct load *load = data;
	struct problem problem;
	if (!stage_validate(load->stages[load->received], load->views[load->received], &problem))
		problem_at(&load->failure, (struct origin){ .file = load->scene }, "%s",
			   problem.text);
	else if (++load->received < load->wanted)
		child_expect(load->child, &load->header, sizeof(load->header), on_header);
}

static void on_failure(UNUSED void *data)
{
}

static void on_header(void *data)
{
	struct load *load = data;
	struct stage_header header = load->header;
	struct stage **stage = &load->stages[load->received];
	if (header.magic == STAGE_FAILURE)
		child_expect(load->child, &load->failure, sizeof(load->failure), on_failure);
	else if (header.magic != STAGE_MAGIC || header.size < sizeof(struct stage))
		load->error = EPROTO;
	else if (header.size <= budget_stage_bytes(load->views[load->received]) &&
		 (*stage = stage_allocate(header.size)))
		child_expect(load->child, (char *)*stage + sizeof(header),
			     header.size - sizeof(header), on_stage);
	else
		load->error = ENOMEM;
}

static void explain_death(const struct load *load, struct child_end end, const char *messages,
			  struct problem *problem)
{
	struct origin origin = { .file = load->scene };
	if (load->error == EPROTO)
		problem_at(problem, origin,
			   "snowpane-load is of another version; restart snowpane");
	else if (load->error)
		problem_at(problem, origin, "cannot load it: %s", strerror(load->error));
	else if (end.late)
		problem_at(problem, origin,
			   "loading took more than %d seconds; use fewer or simpler objects and "
			   "pictures",
			   MAX_LOAD_SECONDS);
	else
		problem_at(
			problem, origin,
			"the loader ended early (%s); a picture may be damaged, or the scene need "
			"more memory than there is (at most %d MB)%s%s",
			end.signal ? strsignal(end.signal) : "exited", MAX_LOAD_MEGABYTES,
			*messages ? "\n" : "", messages);
}

static void on_ended(void *data, struct child_end end)
{
	struct load *load = data;
	char messages[sizeof(load->stages[0]->warnings)] = { 0 };
	ssize_t length = pread(load->messages, messages, sizeof(messages) - 1, 0);
	while (length > 0 && messages[length - 1] == '\n')
		messages[--length] = '\0';

	bool whole = load->received == load->wanted && child_succeeded(end);
	struct stage *stages[MAX_SCREENS] = { 0 };
	for (int i = 0; whole && i < load->wanted; i++) {
		stages[i] = load->stages[i];
		load->stages[i] = NULL;
		memcpy(stages[i]->warnings, messages, sizeof(messages));
	}
	struct problem problem = load->failure;
	problem_terminate(&problem);
	if (!whole && !problem.text[0])
		explain_death(load, end, messages, &problem);
	load_handler *done = load->done;
	data = load->data;
	load_cancel(load);
	done(data, whole ? stages : NULL, &problem);
}

/* loader/main.c reads these arguments. */
static bool start_child(struct load *load, sd_event *loop, const struct load_request *request,
			struct problem *problem)
{
	char program[PATH_MAX], numbers[80 + MAX_SCREENS * 24];
	path_of_helper(program, "snowpane-load");
	int used = snprintf(numbers, sizeof(numbers), "%d %lld %" PRIu64 " %d", request->named.line,
			    (long long)request->now, request->seed, request->zones);
	for (int i = 0; i < load->wanted; i++) {
		struct view view = request->views[i];
		if (!view_check(view, problem))
			return false;
		used += snprintf(numbers + used, sizeof(numbers) - used, " %d %d %d", view.width,
				 view.height, view.rotation);
	}
	load->messages = memfd_create("snowpane-load", MFD_CLOEXEC);
	if (load->messages < 0)
		return problem_set(problem, "cannot start %s: %s", program, strerror(errno));
	const char *named = request->named.file ? request->named.file : "";
	struct child_options options = {
		.program = program,
		.arguments = (const char *[]){ program, request->scene, named, numbers, NULL },
		.errors = load->messages,
		.seconds = MAX_LOAD_SECONDS,
		.ended = on_ended,
		.data = load,
	};
	load->child = child_start(loop, &options, problem);
	return load->child;
}

struct load *load_start(sd_event *loop, const struct load_request *request, load_handler *done,
			void *data, struct problem *problem)
{
	struct load *load = malloc(sizeof(*load));
	if (load)
		*load = (struct load){ .done = done,
				       .data = data,
				       .wanted = load_view_count(request) };
	if (!load || !start_child(load, loop, request, problem)) {
		problem_at(problem, (struct origin){ .file = request->scene }, "%s",
			   load ? problem->text : strerror(ENOMEM));
		load_cancel(load);
		return NULL;
	}
	snprintf(load->scene, sizeof(load->scene), "%s", request->scene);
	memcpy(load->views, request->views, sizeof(load->views));
	child_expect(load->child, &load->header, sizeof(load->header), on_header);
	return load;
}

void load_cancel(struct load *load)
{
	if (!load)
		return;
	child_destroy(load->child);
	if (load->messages > 0)
		close(load->messages);
	for (int i = 0; i < load->wanted; i++)
		stage_destroy(load->stages[i]);
	free(load);
}

struct wait {
	sd_event *loop;
	struct stage **stages;
	struct problem *problem;
};

static void on_waited(void *data, struct stage **stages, const struct problem *problem)
{
	const struct wait *wait = data;
	for (int i = 0; stages && i < MAX_SCREENS && stages[i]; i++)
		wait->stages[i] = stages[i];
	*wait->problem = *problem;
	sd_event_exit(wait->loop, !stages);
}

bool load_stages(const struct load_request *request, struct stage **stages, struct problem *problem)
{
	struct wait wait = { .stages = stages, .problem = problem };
	int result = sd_event_new(&wait.loop);
	if (result >= 0)
		result = load_start(wait.loop, request, on_waited, &wait, problem)
				 ? sd_event_loop(wait.loop)
				 : 1;
	if (result < 0)
		problem_set(problem, "%s: cannot load it: %s", request->scene, strerror(-result));
	sd_event_unref(wait.loop);
	return result == 0;
}
