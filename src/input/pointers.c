#include "input/pointers.h"

#include <errno.h>
#include <libudev.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"

struct pointers {
	struct udev *udev;
	struct udev_monitor *monitor;
	sd_event_source *source;
	void (*changed)(void *data);
	void *data;
};

/* Takes the device, which may be NULL. */
static bool is_pointer(struct udev_device *device)
{
	static const char *const kinds[] = { "ID_INPUT_TOUCHSCREEN", "ID_INPUT_MOUSE",
					     "ID_INPUT_TOUCHPAD", "ID_INPUT_POINTINGSTICK" };
	bool points = false;
	for (size_t i = 0; device && i < LENGTH(kinds); i++)
		points |= udev_device_get_property_value(device, kinds[i]) != NULL;
	/* The kernel calls every remote control a pointing stick, and each CEC adapter has one. */
	points = points && !udev_device_get_parent_with_subsystem_devtype(device, "rc", NULL);
	udev_device_unref(device);
	return points;
}

bool pointers_present(void)
{
	struct udev *udev = udev_new();
	struct udev_enumerate *list = udev_enumerate_new(udev);
	struct udev_list_entry *entry = NULL;
	if (list && udev_enumerate_add_match_subsystem(list, "input") >= 0 &&
	    udev_enumerate_add_match_sysname(list, "event*") >= 0 &&
	    udev_enumerate_scan_devices(list) >= 0)
		entry = udev_enumerate_get_list_entry(list);
	while (entry &&
	       !is_pointer(udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry))))
		entry = udev_list_entry_get_next(entry);
	bool present = entry != NULL;
	udev_enumerate_unref(list);
	udev_unref(udev);
	return present;
}

static int on_device(UNUSED sd_event_source *source, UNUSED int fd, UNUSED uint32_t events,
		     void *data)
{
	struct pointers *pointers = data;
	if (is_pointer(udev_monitor_receive_device(pointers->monitor)))
		pointers->changed(pointers->data);
	return 0;
}

static int start_monitor(struct pointers *pointers, sd_event *loop)
{
	pointers->udev = udev_new();
	pointers->monitor = udev_monitor_new_from_netlink(pointers->udev, "udev");
	if (!pointers->monitor)
		return -errno;
	int result =
		udev_monitor_filter_add_match_subsystem_devtype(pointers->monitor, "input", NULL);
	if (result >= 0)
		result = udev_monitor_enable_receiving(pointers->monitor);
	return result < 0 ? result
			  : sd_event_add_io(loop, &pointers->source,
					    udev_monitor_get_fd(pointers->monitor), EPOLLIN,
					    on_device, pointers);
}

struct pointers *pointers_watch(sd_event *loop, void (*changed)(void *data), void *data)
{
	struct pointers *pointers = malloc(sizeof(*pointers));
	if (pointers)
		*pointers = (struct pointers){ .changed = changed, .data = data };
	int result = pointers ? start_monitor(pointers, loop) : -ENOMEM;
	if (result >= 0)
		return pointers;
	log_warning("a touch screen that is plugged in later will not be noticed: %s",
		    strerror(-result));
	pointers_destroy(pointers);
	return NULL;
}

void pointers_destroy(struct pointers *pointers)
{
	if (!pointers)
		return;
	sd_event_source_disable_unref(pointers->source);
	udev_monitor_unref(pointers->monitor);
	udev_unref(pointers->udev);
	free(pointers);
}
