/* Reads the settings in a child process, so that a slow card or a huge file costs no frame. */
#pragma once

#include <systemd/sd-event.h>

#include "settings/settings.h"

/* The child is this very program, run with this command, which must lead to
 * settings_loader_serve(). */
#define SETTINGS_LOADER_COMMAND "read-settings"

struct settings_loader;

/* `settings` and their `copy` (see settings_copy.h) are the callee's to free, or both NULL. It may
 * destroy the loader. */
typedef void settings_handler(void *data, struct settings *settings, char *copy,
			      const struct problem *problem);

/* `path` is as for settings_open(), and must outlive the loader. */
struct settings_loader *settings_loader_start(sd_event *loop, const char *path,
					      settings_handler *done, void *data,
					      struct problem *problem);
void settings_loader_destroy(struct settings_loader *loader);
/* The child's part. */
bool settings_loader_serve(const char *path);
