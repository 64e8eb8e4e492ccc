/*
 * Touch screens and mice. libinput runs in a helper program, and only while such a device is
 * plugged in: opening a device takes it longer than a frame, and it brings glib with it.
 */
#pragma once

#include <systemd/sd-event.h>

#include "input/swipe.h"

struct input;

/* `swipe` is called from the event loop. NULL for lack of memory; other faults are logged. */
struct input *input_create(sd_event *loop, void (*swipe)(void *data, const struct swipe *swipe),
			   void *data);
void input_destroy(struct input *input);
