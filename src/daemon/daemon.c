/*
 * The event loop. Whatever happens (a screen comes or goes, a load ends, a time is due) asks for
 * one review, which compares how things are with how they should be now. Frames do not come
 * through here: the back end asks each pane for them directly.
 */
#include "daemon/daemon.h"

#include <errno.h>
#include <inttypes.h>
#include <malloc.h>
#include <signal.h>
#include <string.h>
#include <systemd/sd-daemon.h>

#include "base/paths.h"
#include "daemon/answers.h"
#include "daemon/clock_trust.h"
#include "daemon/endpoint.h"
#include "daemon/status.h"
#include "daemon/touch.h"
#include "daemon/wallclock.h"
#include "input/input.h"

/* The service counts as started when its scenes have been tried and are on the screens. With no
 * screen, or with slow scenes, that is not waited for beyond these. */
enum { SCREEN_WAIT_SECONDS = 1, SCENES_WAIT_SECONDS = 20 };
enum { CLOCK_POLL_SECONDS = 10 };

struct daemon {
	sd_event *loop;
	sd_event_source *review;
	struct panes panes;
	struct loads loads;
	struct reload reload;
	struct status status;
	struct clock_trust clock_trust;
	struct fault clock_fault;
	struct wallclock *wallclock;
	struct endpoint endpoint;
	struct control *control;
	struct input *input;
	int seconds_waited;
	bool ready;
	bool recovering;        /* from a problem with a file, which has been logged */
	char status_line[1024]; /* as the service manager last heard it */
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
	char line[sizeof(daemon->status_line)];
	status_line(&daemon->status, line, sizeof(line));
	if (strcmp(line, daemon->status_line) != 0)
		sd_notifyf(false, "STATUS=%s", line);
	memcpy(daemon->status_line, line, sizeof(line));
}

static bool is_settled(const struct daemon *daemon)
{
	const struct panes *panes = &daemon->panes;
	for (const struct pane *pane = NULL; (pane = panes_next_plugged(panes, pane));)
		if (panes->context.open && !pane->shown)
			return false;
	return !daemon->loads.load && !panes_are_changing(panes) && !panes_are_arriving(panes) &&
	       !daemon->reload.last_good.file.writer;
}

/* Any problem has been logged where it arose. */
static void report_progress(struct daemon *daemon)
{
	bool has_screen = panes_next_plugged(&daemon->panes, NULL);
	bool broken = status_file_problem(&daemon->status)[0], settled = is_settled(daemon);
	if (!daemon->ready && (has_screen ? settled || daemon->seconds_waited >= SCENES_WAIT_SECONDS
					  : daemon->seconds_waited >= SCREEN_WAIT_SECONDS)) {
		daemon->ready = true;
		if (has_screen && daemon->panes.context.open && !broken)
			log_info("%s", daemon->status_line);
		sd_notify(false, "READY=1");
	}
	if (daemon->recovering && !broken && settled)
		log_info("now %s", daemon->status_line);
	daemon->recovering = broken || (daemon->recovering && !settled);
}

/* Returns whether the hours are to be ignored. */
static bool review_clock(struct daemon *daemon)
{
	const struct panes *panes = &daemon->panes;
	bool unknown = !clock_trust_review(&daemon->clock_trust);
	const struct settings *settings = panes->context.catalogue->settings;
	bool scheduled = timetable_needs_clock(&settings->timetable), dated = false;
	for (int i = 0; i < settings->screen_count; i++)
		scheduled |= settings->screens[i].dim.period.time.given;
	for (const struct pane *pane = NULL; (pane = panes_next_plugged(panes, pane));)
		dated |= pane->up && stage_expiry(player_stage(pane->player));
	daemon->status.clock_in_doubt = unknown && (scheduled || dated);
	if (daemon->status.clock_in_doubt)
		fault_raise(&daemon->clock_fault, CLOCK_IN_DOUBT);
	else if (!unknown)
		fault_clear(&daemon->clock_fault, "the time is known now");
	return unknown && scheduled;
}

static int on_review(UNUSED sd_event_source *source, void *data)
{
	struct daemon *daemon = data;
	time_t now = wallclock_now();
	time_t next = panes_review(&daemon->panes, now, review_clock(daemon));
	/* Again, since a countdown may just have gone up. */
	review_clock(daemon);
	if (daemon->status.clock_in_doubt && next > now + CLOCK_POLL_SECONDS)
		next = now + CLOCK_POLL_SECONDS;
	struct job job = reload_review(&daemon->reload, now, &next);
	wallclock_set(daemon->wallclock, now, loads_review(&daemon->loads, job, now, next));
	notify_status(daemon);
	report_progress(daemon);
	review_input(daemon);
	return 0;
}

static int on_waited(sd_event_source *source, UNUSED uint64_t now, void *data)
{
	struct daemon *daemon = data;
	daemon->seconds_waited++;
	request_review(daemon);
	if (daemon->ready)
		return 0;
	sd_event_source_set_time_relative(source, US_PER_S);
	return sd_event_source_set_enabled(source, SD_EVENT_ONESHOT);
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
	daemon->recovering = false;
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
		result = sd_event_add_time_relative(daemon->loop, NULL, CLOCK_MONOTONIC, US_PER_S,
						    0, on_waited, daemon);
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
	daemon->control = control_create(daemon->loop, endpoint->fd, on_request, &daemon->status);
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
	daemon->panes.context = (struct context){
		.loop = daemon->loop,
		.seed = options->seed,
		.changed = request_review,
		.data = daemon,
	};
	daemon->loads = (struct loads){ .panes = &daemon->panes,
					.seed = options->head_start_seed,
					.cache.state_folder = options->state_folder };
	daemon->status.reload = &daemon->reload;
	daemon->reload = (struct reload){
		.path = options->settings_path,
		.state_folder = options->state_folder,
		.overrides = &options->overrides,
		.panes = &daemon->panes,
		.loads = &daemon->loads,
		.began = on_reload_began,
		.ended = on_reload_ended,
		.data = daemon,
	};
	/* All that looks at files is done now, before there is a picture to hold up. */
	path_of_helper((char[PATH_MAX]){ 0 }, "");
	tzset();
	clock_trust_init(&daemon->clock_trust, daemon->loop, options->state_folder);
	if (!reload_init(&daemon->reload, wallclock_now()))
		return problem_set(problem, "out of memory");
	return panes_init(&daemon->panes, wallclock_now(), problem);
}

static void finish(struct daemon *daemon)
{
	input_destroy(daemon->input);
	loads_cancel(&daemon->loads);
	cache_finish(&daemon->loads.cache);
	watcher_finish(&daemon->loads.watcher);
	panes_finish(&daemon->panes);
	reload_finish(&daemon->reload);
	clock_trust_finish(&daemon->clock_trust);
	control_destroy(daemon->control);
	endpoint_close(&daemon->endpoint);
	wallclock_destroy(daemon->wallclock);
	sd_event_source_unref(daemon->review);
	sd_event_unref(daemon->loop);
}

bool daemon_run(const struct daemon_options *options)
{
	struct daemon daemon = { .endpoint.fd = -1, .loads.panes = &daemon.panes };
	struct problem problem;
	/* Left to itself, malloc raises this once a picture has been freed, and keeps the next. */
	mallopt(M_MMAP_THRESHOLD, 128 << 10);
	log_never_wait();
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
