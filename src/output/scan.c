#include "output/scan.h"

#include <stdarg.h>

#define FIRST_RETRY (20 * NS_PER_MS)
#define LAST_RETRY (10 * NS_PER_S)
/* A failure that comes this long after a scan is a new one. */
#define RETRY_MEMORY (2 * NS_PER_S)
#define DESPERATE_RETRY (300 * NS_PER_MS)
#define MASTER_POLL (500 * NS_PER_MS)

bool backend_configure(struct backend *backend, const char *name, struct output_config *config)
{
	*config = (struct output_config){ .planes = MAX_PLANES };
	bool wanted = backend->listener->configure(backend->data, name, config);
	config->planes = iclamp(config->planes, 1, MAX_PLANES);
	if (!wanted)
		snprintf(backend->passed_over, sizeof(backend->passed_over), "%s", name);
	return wanted;
}

void backend_scan_soon(struct backend *backend)
{
	timer_set_by(&backend->timer, timer_now());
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

void backend_wait(struct backend *backend, const char *format, ...)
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
	backend_wait(backend,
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
