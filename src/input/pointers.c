#include "input/pointers.h"

#include <libudev.h>

#include "base/util.h"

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
