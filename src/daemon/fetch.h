/* Reads the settings in a child process, so that a slow card or a huge file costs no frame. */
#pragma once

#include <systemd/sd-event.h>

#include "settings/settings.h"

/* The child is this very program, run with this command, which must lead to fetch_serve(). */
#define FETCH_COMMAND "read-settings"

struct fetch;

/* `settings` are the callee's to free, or NULL. It may destroy the fetch. */
typedef void fetch_handler(void *data, struct settings *settings, const struct problem *problem);

/* `path` is as for settings_read(), and must outlive the fetch. */
struct fetch *fetch_start(sd_event *loop, const char *path, fetch_handler *done, void *data,
			  struct problem *problem);
void fetch_destroy(struct fetch *fetch);
/* The child's part. */
bool fetch_serve(const char *path);
