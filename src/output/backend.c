#include "output/backend.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "output/cec/cec.h"
#include "output/console/console.h"
#include "output/devices.h"
#include "output/fbdev.h"
#include "output/headless.h"
#include "output/kms/kms.h"
#include "output/screen.h"

#define FIRST_RETRY (20 * NS_PER_MS)
#define LAST_RETRY (10 * NS_PER_S)
/* A failure that comes this long after a scan is a new one. */
#define RETRY_MEMORY (2 * NS_PER_S)
#define DESPERATE_RETRY (300 * NS_PER_MS)
#define MASTER_POLL (500 * NS_PER_MS)
/* Events come in bursts, as a card registers its connectors or a plug goes home. */
#define HOTPLUG_SETTLE (100 * NS_PER_MS)

bool backend_wish(struct backend *backend, const char *name, struct output_wish *wish)
{
	*wish = (struct output_wish){ .planes = MAX_PLANES };
	bool wanted = backend->listener->wish(backend->data, name, wish);
	wish->planes = iclamp(wish->planes, 1, MAX_PLANES);
	if (!wanted)
		snprintf(backend->passed_over, sizeof(backend->passed_over), "%s", name);
	return wanted;
}

void backend_scan_soon(struct backend *backend)
{
	timer_set_by(&backend->timer, timer_now());
}

void backend_scan_by(struct backend *backend, int64_t time)
{
	timer_set_by(&backend->timer, time);
}

void backend_retry(struct backend *backend)
{
	int64_t now = timer_now();
	if (now - backend->scanned_at > RETRY_MEMORY || !backend->retry_delay)
		backend->retry_delay = FIRST_RETRY;
	else if (!backend->retrying)
		backend->retry_delay *= 2;
	backend->retrying = true;
	if (backend->retry_delay > LAST_RETRY)
		backend->retry_delay = LAST_RETRY;
	timer_set_by(&backend->timer, now + backend->retry_delay);
}

PRINTF(2, 0)
static void note_trouble(struct backend *backend, const char *format, va_list arguments)
{
	if (!backend->trouble[0])
		vsnprintf(backend->trouble, sizeof(backend->trouble), format, arguments);
}

/* For what only an event can put right. */
PRINTF(2, 3) static void wait_because(struct backend *backend, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	note_trouble(backend, format, arguments);
	va_end(arguments);
}

void backend_fail(struct backend *backend, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	note_trouble(backend, format, arguments);
	va_end(arguments);
	/* With the power off nothing is lost by waiting, once the screens have been told. */
	if (backend->powered || !backend_is_desperate(backend))
		backend_retry(backend);
}

void backend_fail_to_open(struct backend *backend, const char *path, int error)
{
	backend_fail(backend, "cannot open %s (%s)%s", path, strerror(error), device_advice(error));
}

void backend_await_master(struct backend *backend, const char *path)
{
	wait_because(backend,
		     "another program, such as a desktop or a boot splash, is using %s; waiting",
		     path);
	backend->other_master = true;
	if (backend->powered)
		timer_set_by(&backend->timer, timer_now() + MASTER_POLL);
}

bool backend_keeps_signal(const struct backend *backend, bool may_be_tv)
{
	enum when_closed when_closed = backend->options.when_closed;
	return when_closed == WHEN_CLOSED_BLACK || (when_closed == WHEN_CLOSED_AUTO && may_be_tv);
}

bool backend_is_desperate(const struct backend *backend)
{
	return backend->retry_delay >= DESPERATE_RETRY;
}

void backend_report(struct backend *backend)
{
	const struct screen *failed = NULL, *degraded = NULL;
	for (const struct screen *screen = backend->screens; screen; screen = screen->next) {
		failed = screen->failure[0] ? screen : failed;
		degraded = screen->degraded[0] ? screen : degraded;
	}
	if (backend->trouble[0])
		fault_raise(&backend->fault, "%s", backend->trouble);
	else if (failed)
		fault_raise(&backend->fault, "%s: %s", failed->output.name, failed->failure);
	else
		fault_clear(&backend->fault, "the display is working");

	if (degraded)
		fault_raise(&backend->degraded, "%s: %s", degraded->output.name,
			    degraded->degraded);
	else
		fault_clear(&backend->degraded, "no screen falls short of its settings now");
}

/* Returns whether there is a display device. */
static bool scan_devices(struct backend *backend)
{
	enum backend_kind kind = backend->options.kind;
	bool probe = backend->hotplugged;
	backend->hotplugged = false;
	if (kind != BACKEND_FBDEV && kms_scan(backend, probe)) {
		fbdev_release(backend);
		return true;
	}
	return kind != BACKEND_DRM && fbdev_scan(backend);
}

static void explain_darkness(struct backend *backend, bool has_device)
{
	if (backend->passed_over[0])
		wait_because(backend, "the settings ask for no screen that is connected, but %s is",
			     backend->passed_over);
	else if (has_device)
		wait_because(backend, "no screen is connected; waiting for one");
	else
		wait_because(backend, "there is no display device; waiting for one");
}

static void scan(void *data)
{
	struct backend *backend = data;
	backend->scanned_at = timer_now();
	backend->trouble[0] = backend->passed_over[0] = '\0';
	backend->other_master = backend->retrying = false;
	bool has_device = true;
	if (!backend->console) {
		headless_scan(backend);
	} else if (!console_in_front(backend->console)) {
		wait_because(backend, "another console is in front");
	} else {
		console_allow_switching(backend->console, backend->options.console_switching);
		cec_scan(backend);
		has_device = scan_devices(backend);
		if (backend->screens || backend->cards)
			console_claim(backend->console);
	}
	cec_direct(backend, backend_in_front(backend));
	if (!backend->screens)
		explain_darkness(backend, has_device);
	backend_report(backend);
}

static void release_screens(struct backend *backend)
{
	if (backend->options.kind == BACKEND_HEADLESS) {
		headless_release(backend);
	} else {
		kms_release(backend);
		fbdev_release(backend);
	}
}

static void start_afresh(struct backend *backend, int64_t delay)
{
	backend->retry_delay = 0;
	timer_set_by(&backend->timer, timer_now() + delay);
}

static void on_hotplug(void *data, enum device_kind kind)
{
	struct backend *backend = data;
	backend->hotplugged |= kind == DEVICE_CARD;
	start_afresh(backend, HOTPLUG_SETTLE);
}

static void on_console_switch(void *data)
{
	struct backend *backend = data;
	if (!console_in_front(backend->console))
		release_screens(backend);
	/* Until ours was in front, the old console could still draw on a frame buffer. */
	for (struct screen *screen = backend->screens; screen; screen = screen->next)
		screen->fresh = true;
	start_afresh(backend, 0);
}

static bool start(struct backend *backend)
{
	if (!timer_init(&backend->timer, backend->loop, scan, backend))
		return false;
	backend_scan_soon(backend);
	if (backend->options.kind == BACKEND_HEADLESS)
		return true;
	backend->hotplug = hotplug_create(backend->loop, on_hotplug, backend);
	if (backend->hotplug)
		backend->console = console_create(backend->loop, on_console_switch, backend);
	return backend->console;
}

struct backend *backend_create(sd_event *loop, const struct backend_options *options,
			       const struct backend_listener *listener, void *data,
			       struct problem *problem)
{
	struct backend *backend = malloc(sizeof(*backend));
	if (backend)
		*backend = (struct backend){ loop, *options, listener, data, .powered = true };
	if (backend && start(backend))
		return backend;
	problem_set(problem, "cannot watch for screens: %s", strerror(errno));
	backend_destroy(backend);
	return NULL;
}

void backend_destroy(struct backend *backend)
{
	if (!backend)
		return;
	backend->listener = NULL;
	release_screens(backend);
	cec_release(backend);
	console_destroy(backend->console);
	hotplug_destroy(backend->hotplug);
	timer_finish(&backend->timer);
	free(backend);
}

void backend_rescan(struct backend *backend, const struct backend_options *options)
{
	enum backend_kind kind = backend->options.kind;
	backend->options = *options;
	backend->options.kind = kind;
	start_afresh(backend, 0);
}

void backend_set_power(struct backend *backend, bool on)
{
	if (on == backend->powered)
		return;
	backend->powered = on;
	start_afresh(backend, 0);
}

const char *backend_trouble(const struct backend *backend)
{
	if (backend->fault.text[0])
		return backend->fault.text;
	return backend->tv_fault.text[0] ? backend->tv_fault.text : backend->degraded.text;
}

bool backend_in_front(const struct backend *backend)
{
	if (backend->other_master && !backend->screens)
		return false;
	return !backend->console || console_in_front(backend->console);
}
