#include "input/input.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/child.h"
#include "base/log.h"
#include "base/paths.h"
#include "input/pointers.h"

enum { RESTART_SECONDS = 5, SWIPES_AT_ONCE = 64 };

struct input {
	sd_event *loop;
	void (*swipe)(void *data, const struct swipe *swipe);
	void *data;
	struct pointers *pointers;
	struct child helper;
	sd_event_source *reader, *restart;
	struct fault fault;
};

static void review(void *data);

static void stop_helper(struct input *input)
{
	input->reader = sd_event_source_disable_unref(input->reader);
	input->restart = sd_event_source_disable_unref(input->restart);
	child_stop(&input->helper);
}

static int on_restart(UNUSED sd_event_source *source, UNUSED uint64_t now, void *data)
{
	review(data);
	return 0;
}

static void fail(struct input *input, const char *cause)
{
	fault_raise(&input->fault, "touch does not work for now: %s", cause);
	stop_helper(input);
	sd_event_add_time_relative(input->loop, &input->restart, CLOCK_MONOTONIC,
				   RESTART_SECONDS * NS_PER_S / NS_PER_US, 0, on_restart, input);
}

/* The helper writes whole swipes, which a pipe keeps whole. */
static int on_swipes(UNUSED sd_event_source *source, int fd, UNUSED uint32_t events, void *data)
{
	struct input *input = data;
	struct swipe swipes[SWIPES_AT_ONCE];
	ssize_t size = read(fd, swipes, sizeof(swipes));
	if (size == 0 || (size < 0 && errno != EAGAIN))
		fail(input, "snowpane-input has stopped");
	else if (size > 0)
		fault_clear(&input->fault, "touch works again");
	for (ssize_t i = 0; i < size / (ssize_t)sizeof(*swipes); i++)
		input->swipe(input->data, &swipes[i]);
	return 0;
}

static void start_helper(struct input *input)
{
	const char *const arguments[] = { "snowpane-input", NULL };
	char path[PATH_MAX];
	struct problem problem;
	path_of_helper(path, arguments[0]);
	if (!child_start(&input->helper, path, arguments, &problem))
		fail(input, problem.text);
	else if (sd_event_add_io(input->loop, &input->reader, input->helper.fd, EPOLLIN, on_swipes,
				 input) < 0)
		fail(input, "out of memory");
}

static void review(void *data)
{
	struct input *input = data;
	if (!pointers_present())
		stop_helper(input);
	else if (!input->helper.pid)
		start_helper(input);
}

struct input *input_create(sd_event *loop, void (*swipe)(void *data, const struct swipe *swipe),
			   void *data)
{
	struct input *input = malloc(sizeof(*input));
	if (!input)
		return NULL;
	*input = (struct input){ .loop = loop, .swipe = swipe, .data = data };
	input->pointers = pointers_watch(loop, review, input);
	review(input);
	return input;
}

void input_destroy(struct input *input)
{
	if (!input)
		return;
	stop_helper(input);
	pointers_destroy(input->pointers);
	free(input);
}
