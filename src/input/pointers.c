#include "input/pointers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-device.h>

#include "base/log.h"

struct pointers {
	sd_device_monitor *monitor;
	void (*changed)(void *data);
	void *data;
};

static bool is_pointer(sd_device *device)
{
	static const char *const kinds[] = { "ID_INPUT_TOUCHSCREEN", "ID_INPUT_MOUSE",
					     "ID_INPUT_TOUCHPAD", "ID_INPUT_POINTINGSTICK" };
	const char *value;
	sd_device *remote;
	/* The kernel calls every remote control a pointing stick, and each CEC adapter has one. */
	if (sd_device_get_parent_with_subsystem_devtype(device, "rc", NULL, &remote) >= 0)
		return false;
	for (size_t i = 0; i < LENGTH(kinds); i++)
		if (sd_device_get_property_value(device, kinds[i], &value) >= 0)
			return true;
	return false;
}

bool pointers_present(void)
{
	sd_device_enumerator *list = NULL;
	sd_device *device = NULL;
	if (sd_device_enumerator_new(&list) >= 0 &&
	    sd_device_enumerator_add_match_subsystem(list, "input", true) >= 0 &&
	    sd_device_enumerator_add_match_sysname(list, "event*") >= 0)
		device = sd_device_enumerator_get_device_first(list);
	while (device && !is_pointer(device))
		device = sd_device_enumerator_get_device_next(list);
	bool present = device != NULL;
	sd_device_enumerator_unref(list);
	return present;
}

static int on_device(UNUSED sd_device_monitor *monitor, sd_device *device, void *data)
{
	struct pointers *pointers = data;
	if (is_pointer(device))
		pointers->changed(pointers->data);
	return 0;
}

static int start_monitor(struct pointers *pointers, sd_event *loop)
{
	int result = sd_device_monitor_new(&pointers->monitor);
	if (result >= 0)
		result = sd_device_monitor_filter_add_match_subsystem_devtype(pointers->monitor,
									      "input", NULL);
	if (result >= 0)
		result = sd_device_monitor_attach_event(pointers->monitor, loop);
	return result < 0 ? result
			  : sd_device_monitor_start(pointers->monitor, on_device, pointers);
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
	sd_device_monitor_unref(pointers->monitor);
	free(pointers);
}
