/*
 * What the back ends share. Whatever happens, be it a hotplug, new configs or a failure, leads to a
 * scan, in which each back end brings its screens into line with what is there and what is wanted.
 * Screens come and go nowhere else.
 */
#pragma once

#include <stdio.h>

#include "base/log.h"
#include "output/devices.h"
#include "output/listener.h"
#include "output/timer.h"

struct backend {
	sd_event *loop;
	struct backend_options options;
	const struct backend_listener *listener; /* NULL while it is being destroyed */
	void *data;
	bool powered;
	struct output *outputs; /* of every kind */
	struct card *cards;
	struct cec_port *cec_ports;

	/* Neither is there for headless screens. */
	struct hotplug *hotplug;
	struct console *console;

	struct timer timer; /* for the next scan; each scan forgets what it was set for */
	int64_t retry_delay, scanned_at;
	bool hotplugged, retrying; /* since the last one */

	/* What the last scan found. */
	char trouble[400];    /* the first thing that went wrong */
	char passed_over[32]; /* a screen that was not wanted */
	bool other_master;

	struct fault fault, degraded, tv_fault;
};

/* One back end. backend.c has the table of them. */
struct backend_impl {
	/* Returns whether there is a device, even one that cannot be had just now. */
	bool (*scan)(struct backend *backend);
	/* Destroys its outputs, and gives its devices back. */
	void (*release)(struct backend *backend);
	/* Finishes a device's line of `snowpane outputs`; false if it is no display. NULL for a
	 * back end without devices, which is used only on request. */
	bool (*describe)(FILE *to, int fd);
	enum device_kind devices;
};

extern const struct backend_impl kms_backend, fbdev_backend, headless_backend;

/* Asks the listener, and leaves a config that makes sense. */
bool backend_configure(struct backend *backend, const char *name, struct output_config *config);
void backend_scan_soon(struct backend *backend);
/* Scans again after a delay, which grows for as long as the scans do not help. */
void backend_retry(struct backend *backend);
/* Notes what went wrong in this scan, and retries. */
void backend_fail(struct backend *backend, const char *format, ...) PRINTF(2, 3);
/* Likewise for what only an event can put right. */
void backend_wait(struct backend *backend, const char *format, ...) PRINTF(2, 3);
void backend_fail_to_open(struct backend *backend, const char *path, int error);
/* Notes that another program has a card, and looks again in a while: no event says when it ends. */
void backend_await_master(struct backend *backend, const char *path);
/* Whether a screen keeps a black picture while the power is off, in place of losing its signal. */
bool backend_keeps_signal(const struct backend *backend, bool may_be_tv);
/* Whether retrying has been of no use for some time. */
bool backend_is_desperate(const struct backend *backend);
