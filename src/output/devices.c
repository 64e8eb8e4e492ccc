#include "output/devices.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libudev.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"

static const struct {
	const char *pattern, *subsystem;
} kinds[] = {
	[DEVICE_CARD] = { "/dev/dri/card[0-9]*", "drm" },
	[DEVICE_CEC] = { "/dev/cec[0-9]*", "cec" },
	[DEVICE_FRAME_BUFFER] = { "/dev/fb[0-9]*", "graphics" },
	[DEVICE_INPUT] = { "/dev/input/event[0-9]*", "input" },
};

struct hotplug {
	struct udev *udev;
	struct udev_monitor *monitor;
	sd_event_source *source;
	void (*changed)(void *data, enum device_kind kind);
	void *data;
};

void devices_list(struct device_list *list, enum device_kind kind)
{
	glob_t found = { 0 };
	glob(kinds[kind].pattern, 0, NULL, &found);
	list->count = imin(found.gl_pathc, MAX_DEVICES);
	for (int i = 0; i < list->count; i++)
		snprintf(list->paths[i], DEVICE_PATH_SIZE, "%s", found.gl_pathv[i]);
	globfree(&found);
}

int device_open(const char *path)
{
	return open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
}

static int on_uevent(UNUSED sd_event_source *source, UNUSED int fd, UNUSED uint32_t events,
		     void *data)
{
	struct hotplug *hotplug = data;
	errno = 0;
	struct udev_device *device = udev_monitor_receive_device(hotplug->monitor);
	if (!device) {
		/* The socket has overflowed, so anything may have happened. */
		if (errno == ENOBUFS)
			hotplug->changed(hotplug->data, DEVICE_CARD);
		return 0;
	}
	const char *subsystem = udev_device_get_subsystem(device);
	for (size_t kind = 0; subsystem && kind < LENGTH(kinds); kind++)
		if (strcmp(subsystem, kinds[kind].subsystem) == 0)
			hotplug->changed(hotplug->data, kind);
	udev_device_unref(device);
	return 0;
}

static int listen_to(struct hotplug *hotplug, sd_event *loop, const char *source)
{
	hotplug->udev = udev_new();
	if (hotplug->udev)
		hotplug->monitor = udev_monitor_new_from_netlink(hotplug->udev, source);
	if (!hotplug->monitor)
		return -errno;
	int result = udev_monitor_enable_receiving(hotplug->monitor);
	if (result < 0)
		return result;
	return sd_event_add_io(loop, &hotplug->source, udev_monitor_get_fd(hotplug->monitor),
			       EPOLLIN, on_uevent, hotplug);
}

struct hotplug *hotplug_create(sd_event *loop, const char *source,
			       void (*changed)(void *data, enum device_kind kind), void *data)
{
	struct hotplug *hotplug = calloc(1, sizeof(*hotplug));
	if (!hotplug)
		return NULL;
	hotplug->changed = changed;
	hotplug->data = data;
	int result = listen_to(hotplug, loop, source);
	if (result >= 0)
		return hotplug;
	hotplug_destroy(hotplug);
	errno = -result;
	return NULL;
}

void hotplug_destroy(struct hotplug *hotplug)
{
	if (!hotplug)
		return;
	sd_event_source_disable_unref(hotplug->source);
	udev_monitor_unref(hotplug->monitor);
	udev_unref(hotplug->udev);
	free(hotplug);
}
