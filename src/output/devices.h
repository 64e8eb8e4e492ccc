/* Device nodes, and word of their coming and going. Neither needs udevd to be running. */
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <systemd/sd-event.h>

enum { MAX_DEVICES = 64, DEVICE_PATH_SIZE = 32 };

enum device_kind { DEVICE_CARD, DEVICE_CEC, DEVICE_FRAME_BUFFER, DEVICE_INPUT };

struct device_list {
	int count;
	char paths[MAX_DEVICES][DEVICE_PATH_SIZE];
};

void devices_list(struct device_list *list, enum device_kind kind);

static inline bool devices_include(const struct device_list *list, const char *path)
{
	for (int i = 0; i < list->count; i++)
		if (strcmp(list->paths[i], path) == 0)
			return true;
	return false;
}

/* For reading and writing, without blocking. Returns -1 with errno set. */
int device_open(const char *path);

/* What to add to the news that a display could not be opened. */
static inline const char *device_advice(int error)
{
	return error == EACCES ? "; the user must be in the group \"video\"" : "";
}

struct hotplug;

/* The `source` "kernel" tells before udevd has given a new node its group, so opening it may need
 * a second try; "udev" tells afterwards, if there is a udevd. Sets errno on failure. */
struct hotplug *hotplug_create(sd_event *loop, const char *source,
			       void (*changed)(void *data, enum device_kind kind), void *data);
void hotplug_destroy(struct hotplug *hotplug);
