#include "output/cec/cec.h"

#include <stdlib.h>

#include "output/cec/tv.h"
#include "output/scan.h"

/* udevd gives a new adapter its group only after the kernel has announced it. */
enum { OPEN_TRIES = 6 };
#define FIRST_OPEN_DELAY (100 * NS_PER_MS)

/* An adapter, and the screen that it belongs to. */
struct cec_port {
	struct cec_port *next;
	struct backend *backend;
	char path[DEVICE_PATH_SIZE];
	char screen[32]; /* empty while that is not known */
	bool used;
	int error, failures; /* of opening it; `tv` is there only without an error */
	struct tv tv;
};

static const struct {
	const char *name, *trouble;
} states[] = {
	[TV_SILENT] = { "no answer", NULL },
	[TV_UNCONFIRMED] = { "unconfirmed", NULL },
	[TV_WAKING] = { "waking", NULL },
	[TV_ON] = { "on", NULL },
	[TV_OTHER_INPUT] = { "other input", "shows another input" },
	[TV_STAYS_OFF] = { "stays off",
			   "does not wake; let HDMI devices switch it on, in its own menu" },
	[TV_GOING_TO_STANDBY] = { "going to standby", NULL },
	[TV_STANDBY] = { "standby", NULL },
	[TV_STAYS_ON] = { "stays on", NULL },
	[TV_LEFT_ON] = { "left on", NULL },
};

static const char *name_of(const struct cec_port *port)
{
	return port->screen[0] ? port->screen : port->path;
}

static void report(void *data)
{
	struct backend *backend = data;
	const struct cec_port *port = backend->cec_ports;
	while (port && !(port->error ? port->failures >= OPEN_TRIES && port->error != ENOTTY
				     : port->used && states[port->tv.state].trouble))
		port = port->next;
	if (!port)
		fault_clear(&backend->tv_fault, "no TV is known to be off or on another input now");
	else if (port->error)
		fault_raise(&backend->tv_fault, "cannot switch the TV through %s (%s)%s",
			    port->path, strerror(port->error), device_advice(port->error));
	else
		fault_raise(&backend->tv_fault, "the TV on %s %s", name_of(port),
			    states[port->tv.state].trouble);
}

static void open_port(struct cec_port *port)
{
	struct backend *backend = port->backend;
	port->tv = (struct tv){ 0 };
	port->error = tv_init(&port->tv, backend->loop, port->path, report, backend);
	if (!port->error)
		return;
	tv_finish(&port->tv);
	port->failures = imin(port->failures + 1, OPEN_TRIES);
	if (port->error != ENOTTY && (backend->powered || port->failures < OPEN_TRIES))
		timer_set_by(&backend->timer, timer_now() + (FIRST_OPEN_DELAY << port->failures));
}

static void keep_only(struct backend *backend, const struct device_list *list)
{
	for (struct cec_port **link = &backend->cec_ports, *port; (port = *link);) {
		if (devices_include(list, port->path) && !port->tv.adapter.gone) {
			link = &port->next;
			continue;
		}
		*link = port->next;
		if (!port->error)
			tv_finish(&port->tv);
		free(port);
	}
}

void cec_scan(struct backend *backend)
{
	struct device_list list = { 0 };
	if (backend->options.cec)
		devices_list(&list, DEVICE_CEC);
	keep_only(backend, &list);
	for (int i = 0; i < list.count; i++) {
		struct cec_port **link = &backend->cec_ports;
		while (*link && strcmp((*link)->path, list.paths[i]) != 0)
			link = &(*link)->next;
		if (!*link && (*link = malloc(sizeof(**link)))) {
			**link = (struct cec_port){ .backend = backend, .error = ENOENT };
			memcpy((*link)->path, list.paths[i], DEVICE_PATH_SIZE);
		}
		if (*link && (*link)->error)
			open_port(*link);
	}
}

void cec_name_connector(struct backend *backend, const char *card_path, uint32_t connector_id,
			const char *name)
{
	unsigned long card_number = strtoul(strpbrk(card_path, "0123456789"), NULL, 10);
	for (struct cec_port *port = backend->cec_ports; port; port = port->next)
		if (port->tv.adapter.card_number == card_number &&
		    port->tv.adapter.connector_id == connector_id)
			snprintf(port->screen, sizeof(port->screen), "%s", name);
}

static enum tv_goal goal_of(const struct backend *backend)
{
	static const enum tv_goal when_closed[] = {
		[WHEN_CLOSED_AUTO] = TV_SLEEP_SAFELY,
		[WHEN_CLOSED_OFF] = TV_SLEEP,
		[WHEN_CLOSED_BLACK] = TV_LEAVE_ALONE,
	};
	return backend->powered ? TV_SHOW_US : when_closed[backend->options.when_closed];
}

void cec_direct(struct backend *backend, bool ours)
{
	for (struct cec_port *port = backend->cec_ports; port; port = port->next) {
		if (port->error)
			continue;
		port->used =
			!port->tv.adapter.connector_id ||
			(port->screen[0] && backend->listener->uses(backend->data, port->screen));
		tv_set_goal(&port->tv, ours && port->used ? goal_of(backend) : TV_LEAVE_ALONE);
	}
	report(backend);
}

void cec_release(struct backend *backend)
{
	keep_only(backend, &(struct device_list){ 0 });
}

bool cec_status(const struct backend *backend, int index, struct tv_status *status)
{
	for (const struct cec_port *port = backend->cec_ports; port; port = port->next)
		if (!port->error && port->used && index-- == 0) {
			*status = (struct tv_status){ port->path, port->screen,
						      states[port->tv.state].name };
			return true;
		}
	return false;
}
