/*
 * The event loop. Whatever happens (a screen comes or goes, a load ends, the alarm rings) asks for
 * one review, which compares how things are with how they should be now. Frames do not come
 * through here: the back end asks each screen for them directly.
 */
#include "daemon/daemon.h"

#include <errno.h>
#include <inttypes.h>
#include <malloc.h>
#include <signal.h>
#include <string.h>
#include <systemd/sd-daemon.h>

#include "daemon/answers.h"
#include "daemon/endpoint.h"
#include "daemon/status.h"
#include "daemon/touch.h"
#include "daemon/wallclock.h"
#include "input/input.h"

/* With no screen to draw on by then, the service counts as started, and waits for one. */
enum { SCREEN_WAIT_US = 1000000 };

struct daemon {
	sd_event *loop;
	sd_event_source *review;
	struct panes panes;
	struct reload reload;
	struct wallclock *wallclock;
	struct endpoint endpoint;
	struct control *control;
	struct input *input;
	bool waited, ready;
	char status[1024]; /* as the service manager last heard it */
};

static void request_review(void *data)
{
	struct daemon *daemon = data;
	sd_event_source_set_enabled(daemon->review, SD_EVENT_ONESHOT);
}

static void on_swipe(void *data, const struct swipe *swipe)
{
	touch_apply(data, swipe);
}

static void review_input(struct daemon *daemon)
{
	if (!touch_is_wanted(&daemon->panes)) {
		input_destroy(daemon->input);
		daemon->input = NULL;
	} else if (!daemon->input) {
		daemon->input = input_create(daemon->loop, on_swipe, &daemon->panes);
	}
}

static void notify_status(struct daemon *daemon)
{
	char status[sizeof(daemon->status)];
	status_line(&daemon->panes, daemon->reload.problem.text, status, sizeof(status));
	if (strcmp(status, daemon->status) != 0)
		sd_notifyf(false, "STATUS=%s", status);
	memcpy(daemon->status, status, sizeof(status));
}

static bool has_started(const struct daemon *daemon)
{
	const struct panes *panes = &daemon->panes;
	const struct pane *pane = panes_next_plugged(panes, NULL);
	if (!pane || !panes->venue.open)
		return daemon->waited;
	while (pane && pane->shown)
		pane = panes_next_plugged(panes, pane);
	return !pane;
}

static int on_review(UNUSED sd_event_source *source, void *data)
{
	struct daemon *daemon = data;
	time_t now = wallclock_now();
	reload_review(&daemon->reload);
	wallclock_set(daemon->wallclock, now, panes_review(&daemon->panes, now));
	notify_status(daemon);
	if (!daemon->ready && has_started(daemon)) {
		daemon->ready = true;
		/* Any other state, and any problem, has been logged where it arose. */
		if (panes_next_plugged(&daemon->panes, NULL) && daemon->panes.venue.open &&
		    !daemon->reload.problem.text[0] && !panes_problem(&daemon->panes))
			log_info("%s", daemon->status);
		sd_notify(false, "READY=1");
	}
	review_input(daemon);
	return 0;
}

static int on_waited(UNUSED sd_event_source *source, UNUSED uint64_t now, void *data)
{
	struct daemon *daemon = data;
	daemon->waited = true;
	request_review(daemon);
	return 0;
}

static void on_reload_began(void *data)
{
	const struct daemon *daemon = data;
	if (daemon->ready)
		sd_notifyf(false, "RELOADING=1\nMONOTONIC_USEC=%" PRId64,
			   clock_ns(CLOCK_MONOTONIC) / NS_PER_US);
}

static void on_reload_ended(void *data, uint64_t ticket, const struct problem *problem)
{
	struct daemon *daemon = data;
	notify_status(daemon);
	if (daemon->ready)
		sd_notify(false, "READY=1");
	if (daemon->control)
		control_release(daemon->control, ticket, problem);
}

static void on_request(void *data, struct client *client, const struct request *request)
{
	answer_request(client, request, data);
}

static int on_signal(UNUSED sd_event_source *source, const struct signalfd_siginfo *info,
		     void *data)
{
	struct daemon *daemon = data;
	if (info->ssi_signo != SIGHUP)
		return sd_event_exit(daemon->loop, 0);
	reload_request(&daemon->reload);
	return 0;
}

/* Returns a negative errno on failure. */
static int start_loop(struct daemon *daemon)
{
	static const int signals[] = { SIGHUP, SIGINT, SIGTERM };
	int result = sd_event_new(&daemon->loop);
	for (size_t i = 0; i < LENGTH(signals) && result >= 0; i++)
		result = sd_event_add_signal(daemon->loop, NULL,
					     signals[i] | SD_EVENT_SIGNAL_PROCMASK, on_signal,
					     daemon);
	if (result >= 0)
		result = sd_event_add_defer(daemon->loop, &daemon->review, on_review, daemon);
	/* First of all, so that no frame or client sees a change half made. */
	if (result >= 0)
		result = sd_event_source_set_priority(daemon->review,
						      2 * SD_EVENT_PRIORITY_IMPORTANT);
	if (result >= 0)
		result = sd_event_add_time_relative(daemon->loop, NULL, CLOCK_MONOTONIC,
						    SCREEN_WAIT_US, 0, on_waited, daemon);
	if (result >= 0)
		result = sd_event_set_watchdog(daemon->loop, true);
	if (result < 0)
		return result;
	daemon->wallclock = wallclock_create(daemon->loop, request_review, daemon);
	return daemon->wallclock ? 0 : -errno;
}

/* The picture matters more than a socket that nobody asked for by name. */
static bool start_control(struct daemon *daemon, const char *path, struct problem *problem)
{
	struct endpoint *endpoint = &daemon->endpoint;
	if (!endpoint_open(endpoint, path, problem)) {
		if (!path)
			log_warning("%s", problem->text);
		return !path;
	}
	daemon->control = control_create(daemon->loop, endpoint->fd, on_request, &daemon->reload);
	return daemon->control || problem_set(problem, "out of memory");
}

static bool start(struct daemon *daemon, const struct daemon_options *options,
		  struct problem *problem)
{
	int result = start_loop(daemon);
	if (result < 0)
		return problem_set(problem, "cannot start the event loop: %s", strerror(-result));
	if (!start_control(daemon, options->socket_path, problem))
		return false;
	daemon->reload = (struct reload){
		.path = options->settings_path,
		.overrides = &options->overrides,
		.panes = &daemon->panes,
		.began = on_reload_began,
		.ended = on_reload_ended,
		.data = daemon,
	};
	if (!reload_init(&daemon->reload))
		return problem_set(problem, "out of memory");
	daemon->panes.venue = (struct venue){
		.loop = daemon->loop,
		.settings = daemon->reload.settings,
		.seed = options->seed,
		.changed = request_review,
		.data = daemon,
	};
	return panes_init(&daemon->panes, problem);
}

static void finish(struct daemon *daemon)
{
	input_destroy(daemon->input);
	panes_finish(&daemon->panes);
	reload_finish(&daemon->reload);
	control_destroy(daemon->control);
	endpoint_close(&daemon->endpoint);
	wallclock_destroy(daemon->wallclock);
	sd_event_source_unref(daemon->review);
	sd_event_unref(daemon->loop);
}

bool daemon_run(const struct daemon_options *options)
{
	struct daemon daemon = { .endpoint.fd = -1 };
	struct problem problem;
	/* Left to itself, malloc raises this once a picture has been freed, and keeps the next. */
	mallopt(M_MMAP_THRESHOLD, 128 << 10);
	bool ran = start(&daemon, options, &problem);
	int result = ran ? sd_event_loop(daemon.loop) : 0;
	if (result < 0)
		ran = problem_set(&problem, "the event loop failed: %s", strerror(-result));
	sd_notify(false, "STOPPING=1");
	finish(&daemon);
	if (!ran)
		log_error("%s", problem.text);
	return ran;
}
