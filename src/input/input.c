#include "input/input.h"

#include <stdlib.h>

#include "base/child.h"
#include "base/log.h"
#include "base/paths.h"
#include "input/pointers.h"
#include "output/devices.h"

enum { RESTART_SECONDS = 5 };

struct input {
	sd_event *loop;
	void (*swipe)(void *data, const struct swipe *swipe);
	void *data;
	struct hotplug *hotplug;
	struct child *helper;
	struct swipe received;
	sd_event_source *restart;
	struct fault fault;
};

static void review(void *data);

static void stop_helper(struct input *input)
{
	input->restart = sd_event_source_disable_unref(input->restart);
	child_destroy(input->helper);
	input->helper = NULL;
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
				   RESTART_SECONDS * US_PER_S, 0, on_restart, input);
}

static void on_swipe(void *data)
{
	struct input *input = data;
	fault_clear(&input->fault, "touch works again");
	child_expect(input->helper, &input->received, sizeof(input->received), on_swipe);
	input->swipe(input->data, &input->received);
}

static void on_ended(void *data, UNUSED struct child_end end)
{
	fail(data, "snowpane-input has stopped");
}

static void start_helper(struct input *input)
{
	const char *const arguments[] = { "snowpane-input", NULL };
	char path[PATH_MAX];
	struct problem problem;
	path_of_helper(path, arguments[0]);
	input->helper = child_start(
		input->loop,
		&(struct child_options){
			.program = path, .arguments = arguments, .ended = on_ended, .data = input },
		&problem);
	if (input->helper)
		child_expect(input->helper, &input->received, sizeof(input->received), on_swipe);
	else
		fail(input, problem.text);
}

static void review(void *data)
{
	struct input *input = data;
	if (!pointers_present())
		stop_helper(input);
	else if (!input->helper)
		start_helper(input);
}

static void on_hotplug(void *data, enum device_kind kind)
{
	if (kind == DEVICE_INPUT)
		review(data);
}

struct input *input_create(sd_event *loop, void (*swipe)(void *data, const struct swipe *swipe),
			   void *data)
{
	struct input *input = malloc(sizeof(*input));
	if (!input)
		return NULL;
	*input = (struct input){ .loop = loop, .swipe = swipe, .data = data };
	input->hotplug = hotplug_create(loop, "udev", on_hotplug, input);
	if (!input->hotplug)
		log_warning("a touch screen that is plugged in later will not be noticed: %s",
			    strerror(errno));
	review(input);
	return input;
}

void input_destroy(struct input *input)
{
	if (!input)
		return;
	stop_helper(input);
	hotplug_destroy(input->hotplug);
	free(input);
}
