/*
 * The stage comes through a pipe and not as shared memory: in memory of our own it can have huge
 * pages, and a child that dies midway leaves just a short read.
 */
#include "loader_client/load.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/child.h"
#include "base/paths.h"
#include "loader_client/memos.h"
#include "stage/budget.h"
#include "stage/validate.h"

struct load {
	char scene[PATH_MAX];
	struct child *child;
	int messages; /* its standard error */
	load_handler *done;
	void *data;

	const struct load_request *request; /* only for a stand-in, as it starts */
	int wanted, received;
	struct view views[MAX_SCREENS];
	struct stage *stages[MAX_SCREENS];
	struct stage_header header;
	struct problem failure;
	struct file_list *files;
	char file[PATH_MAX];
	size_t file_bytes;
	struct load_map **map;
	bool mapped;
	int memos;
	struct stage_header *memo; /* that is arriving */
	int error;                 /* errno of a failure on our side */
};

static void on_header(void *data);

static void expect_header(struct load *load)
{
	child_expect(load->child, &load->header, sizeof(load->header), on_header);
}

static void on_stage(void *data)
{
	struct load *load = data;
	struct problem problem;
	if (stage_validate(load->stages[load->received], load->views[load->received], &problem)) {
		load->received++;
		expect_header(load);
	} else {
		problem_at(&load->failure, (struct origin){ .file = load->scene }, "%s",
			   problem.text);
	}
}

static void on_file(void *data)
{
	struct load *load = data;
	load->file[load->header.size - sizeof(load->header)] = '\0';
	load->file_bytes += load->header.size;
	if (load->file_bytes > MAX_FILE_LIST_BYTES)
		problem_at(&load->failure, (struct origin){ .file = load->scene },
			   "the names of its files pass the limit of %d MB; use fewer files",
			   MAX_FILE_LIST_BYTES >> 20);
	else if (load->files && !file_list_add(load->files, load->file))
		load->error = ENOMEM;
	else
		expect_header(load);
}

static void on_map(void *data)
{
	struct load *load = data;
	const struct load_map *map = *load->map;
	load->mapped = map->width - 1 < LOAD_MAP_SIDE && map->height - 1 < LOAD_MAP_SIDE &&
		       load_map_bytes(map) == load->header.size - sizeof(load->header);
}

static void expect_map(struct load *load, size_t size)
{
	const struct load_map largest = { .width = LOAD_MAP_SIDE, .height = LOAD_MAP_SIDE };
	if (size < sizeof(largest) || size > load_map_bytes(&largest))
		load->error = EPROTO;
	else if ((*load->map = malloc(size)))
		child_expect(load->child, *load->map, size, on_map);
	else
		load->error = ENOMEM;
}

static void on_memo(void *data)
{
	struct load *load = data;
	memos_add(load->memos, load->memo);
	expect_header(load);
}

static void expect_memo(struct load *load, size_t rest)
{
	free(load->memo);
	load->memo = malloc(load->header.size);
	if (load->memo) {
		*load->memo = load->header;
		child_expect(load->child, load->memo + 1, rest, on_memo);
	} else {
		load->error = ENOMEM;
	}
}

static void on_failure(UNUSED void *data)
{
}

static void on_header(void *data)
{
	struct load *load = data;
	struct stage_header header = load->header;
	uint32_t rest = header.size - sizeof(header);
	int next = load->received;
	if (header.magic == STAGE_FAILURE)
		child_expect(load->child, &load->failure, sizeof(load->failure), on_failure);
	else if (header.magic == STAGE_FILE && rest > 0 && rest < sizeof(load->file))
		child_expect(load->child, load->file, rest, on_file);
	else if (header.magic == STAGE_MEMO && load->memos && rest > 0 && rest <= MAX_MEMO_BYTES)
		expect_memo(load, rest);
	else if (header.magic == STAGE_MAP && load->map)
		expect_map(load, rest);
	else if (header.magic != STAGE_MAGIC || header.size < sizeof(struct stage) ||
		 next == load->wanted)
		load->error = EPROTO;
	else if (header.size <= budget_stage_bytes(load->views[next]) &&
		 (load->stages[next] = stage_allocate(header.size)))
		child_expect(load->child, (char *)load->stages[next] + sizeof(header), rest,
			     on_stage);
	else
		load->error = ENOMEM;
}

/* By the last words of GLib, Rust, C++ and ourselves, which all end the program for it. A thread
 * without room for its stack is "unavailable". */
static bool lacked_memory(const char *messages)
{
	static const char *const signs[] = { "failed to allocate", "memory allocation of",
					     "bad_alloc", "not enough memory",
					     "temporarily unavailable" };
	for (size_t i = 0; i < LENGTH(signs); i++)
		if (strstr(messages, signs[i]))
			return true;
	return false;
}

static void explain_death(const struct load *load, struct child_end end, const char *messages,
			  struct problem *problem)
{
	struct origin origin = { .file = load->scene };
	if (load->error == EPROTO)
		problem_at(problem, origin,
			   "snowpane-load is of another version; restart snowpane");
	else if (end.late)
		problem_at(problem, origin,
			   "loading took more than %d seconds; use fewer or simpler objects and "
			   "pictures",
			   MAX_LOAD_SECONDS);
	else if (load->error || lacked_memory(messages))
		problem_at(problem, origin,
			   "there is not enough memory to load it; use smaller pictures, or fewer");
	else if (end.signal == SIGKILL)
		problem_at(problem, origin,
			   "the loader ended early: it was killed, as happens when there is not "
			   "enough memory; use smaller pictures, or fewer");
	else
		problem_at(problem, origin,
			   "the loader ended early (%s); a picture may be damaged%s%s",
			   end.signal ? strsignal(end.signal) : "exited", *messages ? "\n" : "",
			   messages);
}

/* The start of what the loader said, or its `last` words. */
static void read_messages(const struct load *load, char *messages, size_t size, bool last)
{
	off_t beyond = lseek(load->messages, 0, SEEK_END) - (off_t)size + 1;
	ssize_t length = pread(load->messages, messages, size - 1, last && beyond > 0 ? beyond : 0);
	while (length > 0 && messages[length - 1] == '\n')
		messages[--length] = '\0';
}

static void on_ended(void *data, struct child_end end)
{
	struct load *load = data;
	char messages[sizeof(load->stages[0]->warnings)] = { 0 };
	bool whole = load->received == load->wanted && child_succeeded(end) && !load->error &&
		     !load->failure.text[0] && (load->mapped || !load->map);
	read_messages(load, messages, sizeof(messages), !whole);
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

static bool run_stand_in(void *data)
{
	const struct load *load = data;
	return load->request->stand_in(load->request);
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
	if (load->messages < 0 || (load->memos && !memos_prepare(load->memos, &request->shop)))
		return problem_set(problem, "cannot start %s: %s", program, strerror(errno));
	const char *named = request->named.file ? request->named.file : "";
	struct child_options options = {
		.program = program,
		.function = request->stand_in ? run_stand_in : NULL,
		.arguments = (const char *[]){ program, request->scene, named, numbers,
					       request->map     ? "map"
					       : request->memos ? "memos"
								: NULL,
					       NULL },
		.bytes = &request->shop,
		.size = sizeof(request->shop),
		.input = load->memos,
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
				       .request = request,
				       .files = request->files,
				       .map = request->map,
				       .memos = request->memos,
				       .wanted = load_view_count(request) };
	if (!load || !start_child(load, loop, request, problem)) {
		problem_at(problem, (struct origin){ .file = request->scene }, "%s",
			   load ? problem->text : strerror(ENOMEM));
		load_cancel(load);
		return NULL;
	}
	snprintf(load->scene, sizeof(load->scene), "%s", request->scene);
	memcpy(load->views, request->views, sizeof(load->views));
	expect_header(load);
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
	free(load->memo);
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
