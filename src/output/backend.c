#include "output/backend.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "output/headless.h"
#include "output/screen.h"

#define FIRST_RETRY (20 * NS_PER_MS)
#define LAST_RETRY (10 * NS_PER_S)
/* A failure that comes this long after a scan is a new one. */
#define RETRY_MEMORY (2 * NS_PER_S)

bool backend_wish(struct backend *backend, const char *name, struct output_wish *wish)
{
	*wish = (struct output_wish){ .planes = MAX_PLANES };
	bool wanted = backend->listener->wish(backend->data, name, wish);
	wish->planes = iclamp(wish->planes, 1, MAX_PLANES);
	return wanted;
}

void backend_scan_soon(struct backend *backend)
{
	alarm_set_by(&backend->alarm, alarm_now());
}

void backend_retry(struct backend *backend)
{
	int64_t now = alarm_now();
	if (now - backend->scanned_at > RETRY_MEMORY || !backend->retry_delay)
		backend->retry_delay = FIRST_RETRY;
	else if (!backend->alarm.at)
		backend->retry_delay *= 2;
	if (backend->retry_delay > LAST_RETRY)
		backend->retry_delay = LAST_RETRY;
	alarm_set_by(&backend->alarm, now + backend->retry_delay);
}

void backend_fail(struct backend *backend, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	if (!backend->trouble[0])
		vsnprintf(backend->trouble, sizeof(backend->trouble), format, arguments);
	va_end(arguments);
	if (backend->powered)
		backend_retry(backend);
}

void backend_report(struct backend *backend)
{
	const struct screen *failed = NULL, *compromised = NULL;
	for (const struct screen *screen = backend->screens; screen; screen = screen->next) {
		failed = screen->failure[0] ? screen : failed;
		compromised = screen->compromise[0] ? screen : compromised;
	}
	if (backend->trouble[0])
		fault_raise(&backend->fault, "%s", backend->trouble);
	else if (failed)
		fault_raise(&backend->fault, "%s: %s", failed->output.name, failed->failure);
	else
		fault_clear(&backend->fault, "the display is working");

	if (compromised)
		fault_raise(&backend->compromise, "%s: %s", compromised->output.name,
			    compromised->compromise);
	else
		fault_clear(&backend->compromise, "no screen falls short of its settings now");
}

static void scan(void *data)
{
	struct backend *backend = data;
	backend->scanned_at = alarm_now();
	backend->trouble[0] = '\0';
	headless_scan(backend);
	backend_report(backend);
}

struct backend *backend_create(sd_event *loop, const struct backend_options *options,
			       const struct backend_listener *listener, void *data,
			       struct problem *problem)
{
	if (options->kind != BACKEND_HEADLESS) {
		problem_set(problem, "only the headless back end is built");
		return NULL;
	}
	struct backend *backend = calloc(1, sizeof(*backend));
	if (!backend || !alarm_init(&backend->alarm, loop, scan, backend)) {
		problem_set(problem, "cannot look for screens: %s", strerror(errno));
		free(backend);
		return NULL;
	}
	backend->loop = loop;
	backend->options = *options;
	backend->listener = listener;
	backend->data = data;
	backend->powered = true;
	backend_scan_soon(backend);
	return backend;
}

void backend_destroy(struct backend *backend)
{
	if (!backend)
		return;
	backend->listener = NULL;
	headless_release(backend);
	alarm_finish(&backend->alarm);
	free(backend);
}

void backend_rescan(struct backend *backend, const struct backend_options *options)
{
	enum backend_kind kind = backend->options.kind;
	backend->options = *options;
	backend->options.kind = kind;
	backend->retry_delay = 0;
	backend_scan_soon(backend);
}

void backend_set_power(struct backend *backend, bool on)
{
	if (on == backend->powered)
		return;
	backend->powered = on;
	backend->retry_delay = 0;
	backend_scan_soon(backend);
}

const char *backend_trouble(const struct backend *backend)
{
	return backend->fault.text[0] ? backend->fault.text : backend->compromise.text;
}

bool backend_in_front(UNUSED const struct backend *backend)
{
	return true;
}
