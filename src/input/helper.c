/* snowpane-input: writes the swipes of all touch screens and mice to standard output, and ends
 * when nobody reads that. It takes no notice of keys. */
#include <errno.h>
#include <fcntl.h>
#include <libinput.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "input/swipe.h"

enum { MAX_FINGERS = 64 };

struct reader {
	struct point fingers[MAX_FINGERS]; /* by libinput's slot in the seat */
	struct point pointer;              /* of a device with absolute axes and buttons */
	bool pointer_was_absolute;
	int buttons_down;
	struct fault fault;
};

static int open_device(const char *path, int flags, void *data)
{
	struct reader *reader = data;
	int fd = open(path, flags | O_CLOEXEC);
	if (fd >= 0)
		return fd;
	int error = errno;
	if (error == EACCES || error == EPERM)
		fault_raise(&reader->fault,
			    "touch does not work, because /dev/input may not be read; "
			    "join the group \"input\", or set `touch = false;`");
	return -error;
}

static void close_device(int fd, UNUSED void *data)
{
	close(fd);
}

static void send_swipe(struct libinput_event *event, struct swipe swipe)
{
	const char *screen = libinput_device_get_output_name(libinput_event_get_device(event));
	snprintf(swipe.screen, sizeof(swipe.screen), "%s", screen ? screen : "");
	/* What the daemon has no time for is dropped. */
	(void)!write(STDOUT_FILENO, &swipe, sizeof(swipe));
}

static void on_added(struct libinput_device *device)
{
	if (libinput_device_has_capability(device, LIBINPUT_DEVICE_CAP_TOUCH) ||
	    libinput_device_has_capability(device, LIBINPUT_DEVICE_CAP_POINTER))
		libinput_device_config_tap_set_enabled(device, LIBINPUT_CONFIG_TAP_ENABLED);
	else
		libinput_device_config_send_events_set_mode(device,
							    LIBINPUT_CONFIG_SEND_EVENTS_DISABLED);
}

static void on_touch(struct reader *reader, struct libinput_event *event, bool first)
{
	struct libinput_event_touch *touch = libinput_event_get_touch_event(event);
	int slot = libinput_event_touch_get_seat_slot(touch);
	if (slot < 0 || slot >= MAX_FINGERS)
		return;
	struct point to = { libinput_event_touch_get_x_transformed(touch, 1),
			    libinput_event_touch_get_y_transformed(touch, 1) };
	struct point from = first ? to : reader->fingers[slot];
	reader->fingers[slot] = to;
	send_swipe(event, (struct swipe){ .from = from, .to = to, .pressed = true });
}

static void on_pointer(struct reader *reader, struct libinput_event *event)
{
	struct libinput_event_pointer *pointer = libinput_event_get_pointer_event(event);
	enum libinput_event_type type = libinput_event_get_type(event);
	struct swipe swipe = { .from = reader->pointer };
	if (type == LIBINPUT_EVENT_POINTER_BUTTON) {
		reader->buttons_down = (int)libinput_event_pointer_get_seat_button_count(pointer);
	} else if (type == LIBINPUT_EVENT_POINTER_MOTION) {
		reader->pointer_was_absolute = false;
		swipe.to = (struct point){ libinput_event_pointer_get_dx(pointer),
					   libinput_event_pointer_get_dy(pointer) };
	} else {
		reader->pointer = (struct point){
			libinput_event_pointer_get_absolute_x_transformed(pointer, 1),
			libinput_event_pointer_get_absolute_y_transformed(pointer, 1),
		};
		if (!reader->pointer_was_absolute)
			swipe.from = reader->pointer;
		reader->pointer_was_absolute = true;
	}
	if (reader->pointer_was_absolute)
		swipe.to = reader->pointer;
	swipe.relative = !reader->pointer_was_absolute;
	swipe.pressed = reader->buttons_down > 0;
	send_swipe(event, swipe);
}

static void on_event(struct reader *reader, struct libinput_event *event)
{
	switch (libinput_event_get_type(event)) {
	case LIBINPUT_EVENT_DEVICE_ADDED:
		on_added(libinput_event_get_device(event));
		break;
	case LIBINPUT_EVENT_TOUCH_DOWN:
		on_touch(reader, event, true);
		break;
	case LIBINPUT_EVENT_TOUCH_MOTION:
		on_touch(reader, event, false);
		break;
	case LIBINPUT_EVENT_POINTER_BUTTON:
	case LIBINPUT_EVENT_POINTER_MOTION:
	case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
		on_pointer(reader, event);
		break;
	default:
		break;
	}
}

static void relay(struct libinput *libinput, struct reader *reader)
{
	struct pollfd fds[] = { { .fd = libinput_get_fd(libinput), .events = POLLIN },
				{ .fd = STDOUT_FILENO } };
	fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK);
	do {
		libinput_dispatch(libinput);
		for (struct libinput_event *event; (event = libinput_get_event(libinput));) {
			on_event(reader, event);
			libinput_event_destroy(event);
		}
	} while (poll(fds, LENGTH(fds), -1) < 0 ? errno == EINTR : !fds[1].revents);
}

int main(void)
{
	static const struct libinput_interface interface = { open_device, close_device };
	struct reader reader = { 0 };
	struct udev *udev = udev_new();
	struct libinput *libinput = libinput_udev_create_context(&interface, &reader, udev);
	/* Its complaints about bouncing buttons and slow machines are a passer-by's to provoke. */
	if (libinput)
		libinput_log_set_handler(libinput, NULL);
	bool ready = libinput && libinput_udev_assign_seat(libinput, "seat0") == 0;
	if (ready)
		relay(libinput, &reader);
	libinput_unref(libinput);
	udev_unref(udev);
	return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
