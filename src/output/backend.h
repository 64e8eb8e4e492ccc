/* The back ends together. They find screens, keep them lit through every fault, and ask for frames.
 */
#pragma once

#include <stdio.h>

#include "base/problem.h"
#include "output/listener.h"
#include "output/output.h"

/* Succeeds with no screen in sight, and waits for one. */
struct backend *backend_create(sd_event *loop, const struct backend_options *options,
			       const struct backend_listener *listener, void *data,
			       struct problem *problem);
/* Gives the console back. Calls no listener. */
void backend_destroy(struct backend *backend);
/* Takes new options, the kind aside, and asks for the configs again. A screen whose config is the
 * same is not disturbed, and one that only gains or loses a plane does not blink. */
void backend_rescan(struct backend *backend, const struct backend_options *options);
/* Off: the screens stay added, but are dark as `when_closed` says, and nothing wakes the process
 * for them. */
void backend_set_power(struct backend *backend, bool on);
/* Why no screen is lit, or another lasting fault, for `status`; empty if all is well. */
const char *backend_trouble(const struct backend *backend);
/* False while another console or master has the screen, so that input is not meant for us. */
bool backend_in_front(const struct backend *backend);

/* Lists cards, connectors and modes. False if there is no display at all. */
bool outputs_list(FILE *to);
