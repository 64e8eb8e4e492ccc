/* Whether udev knows of anything to point with. No device is opened. */
#pragma once

#include <stdbool.h>
#include <systemd/sd-event.h>

struct pointers;

bool pointers_present(void);
/* Calls `changed` when one may have come or gone. Logs why if it returns NULL. */
struct pointers *pointers_watch(sd_event *loop, void (*changed)(void *data), void *data);
void pointers_destroy(struct pointers *pointers);
