#include "output/backend.h"

#include <stdlib.h>
#include <unistd.h>

#include "output/cec/cec.h"
#include "output/console/console.h"
#include "output/scan.h"

/* Events come in bursts, as a card registers its connectors or a plug goes home. */
#define HOTPLUG_SETTLE (100 * NS_PER_MS)

/* By kind. Left to choose, it takes the first that has a device. */
static const struct backend_impl *const impls[] = {
	[BACKEND_DRM] = &kms_backend,
	[BACKEND_FBDEV] = &fbdev_backend,
	[BACKEND_HEADLESS] = &headless_backend,
};

static bool may_use(enum backend_kind asked, size_t kind)
{
	return impls[kind] &&
	       (asked == BACKEND_AUTO ? impls[kind]->describe != NULL : asked == kind);
}

/* Returns whether there is a display device. */
static bool scan_devices(struct backend *backend)
{
	bool found = false;
	for (size_t kind = 0; kind < LENGTH(impls); kind++) {
		if (!may_use(backend->options.kind, kind))
			continue;
		if (found)
			impls[kind]->release(backend);
		else
			found = impls[kind]->scan(backend);
	}
	backend->hotplugged = false;
	return found;
}

static void explain_darkness(struct backend *backend, bool has_device)
{
	if (backend->passed_over[0])
		backend_wait(backend, "the settings ask for no screen that is connected, but %s is",
			     backend->passed_over);
	else if (has_device)
		backend_wait(backend, "no screen is connected; waiting for one");
	else
		backend_wait(backend, "there is no display device; waiting for one");
}

static void scan(void *data)
{
	struct backend *backend = data;
	backend->scanned_at = timer_now();
	backend->trouble[0] = backend->passed_over[0] = '\0';
	backend->other_master = backend->retrying = false;
	bool has_device = true;
	if (!backend->console) {
		scan_devices(backend);
	} else if (!console_in_front(backend->console)) {
		backend_wait(backend, "another console is in front");
	} else {
		console_allow_switching(backend->console, backend->options.console_switching);
		cec_scan(backend);
		has_device = scan_devices(backend);
		if (backend->outputs || backend->cards)
			console_claim(backend->console);
	}
	cec_direct(backend, backend_in_front(backend));
	if (!backend->outputs)
		explain_darkness(backend, has_device);
	outputs_report(backend);
}

static void release_outputs(struct backend *backend)
{
	for (size_t kind = 0; kind < LENGTH(impls); kind++)
		if (may_use(backend->options.kind, kind))
			impls[kind]->release(backend);
}

static void start_afresh(struct backend *backend, int64_t delay)
{
	backend->retry_delay = 0;
	timer_set_by(&backend->timer, timer_now() + delay);
}

static void on_hotplug(void *data, enum device_kind kind)
{
	struct backend *backend = data;
	if (kind == DEVICE_INPUT)
		return;
	backend->hotplugged |= kind == DEVICE_CARD;
	start_afresh(backend, HOTPLUG_SETTLE);
}

static void on_console_switch(void *data)
{
	struct backend *backend = data;
	if (!console_in_front(backend->console))
		release_outputs(backend);
	/* Until ours was in front, the old console could still draw on a frame buffer. */
	for (struct output *output = backend->outputs; output; output = output->next) {
		output->fresh = true;
		if (output->black)
			output_stop(output);
	}
	start_afresh(backend, 0);
}

static bool start(struct backend *backend)
{
	if (!timer_init(&backend->timer, backend->loop, scan, backend))
		return false;
	backend_scan_soon(backend);
	if (backend->options.kind != BACKEND_AUTO && !impls[backend->options.kind]->describe)
		return true;
	backend->hotplug = hotplug_create(backend->loop, "kernel", on_hotplug, backend);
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
	release_outputs(backend);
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
	if (backend->other_master && !backend->outputs)
		return false;
	return !backend->console || console_in_front(backend->console);
}

static bool list_devices(FILE *to, const struct backend_impl *impl)
{
	struct device_list list;
	devices_list(&list, impl->devices);
	bool found = false;
	for (int i = 0; i < list.count; i++) {
		fprintf(to, "%s: ", list.paths[i]);
		int fd = device_open(list.paths[i]);
		if (fd < 0) {
			int error = errno;
			fprintf(to, "cannot be opened (%s)%s\n", strerror(error),
				device_advice(error));
			continue;
		}
		found |= impl->describe(to, fd);
		close(fd);
	}
	return found;
}

bool outputs_list(FILE *to)
{
	bool found = false;
	for (size_t kind = 0; kind < LENGTH(impls); kind++)
		found |= may_use(BACKEND_AUTO, kind) && list_devices(to, impls[kind]);
	return found;
}
