/*
 * fake-input touch|mouse NAME
 *
 * Plugs in a multi-touch screen whose axes run from 0 to 999, or a mouse, for as long as standard
 * input gives numbers. Each three of them are an event's type, code and value.
 */
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static void add_axis(int fd, int code, int most)
{
	ioctl(fd, UI_SET_ABSBIT, code);
	ioctl(fd, UI_ABS_SETUP,
	      &(struct uinput_abs_setup){ .code = code, .absinfo.maximum = most });
}

static void describe_touch_screen(int fd)
{
	ioctl(fd, UI_SET_PROPBIT, INPUT_PROP_DIRECT);
	ioctl(fd, UI_SET_KEYBIT, BTN_TOUCH);
	ioctl(fd, UI_SET_EVBIT, EV_ABS);
	add_axis(fd, ABS_X, 999);
	add_axis(fd, ABS_Y, 999);
	add_axis(fd, ABS_MT_POSITION_X, 999);
	add_axis(fd, ABS_MT_POSITION_Y, 999);
	add_axis(fd, ABS_MT_SLOT, 9);
	add_axis(fd, ABS_MT_TRACKING_ID, 65535);
}

static void describe_mouse(int fd)
{
	ioctl(fd, UI_SET_KEYBIT, BTN_LEFT);
	ioctl(fd, UI_SET_EVBIT, EV_REL);
	ioctl(fd, UI_SET_RELBIT, REL_X);
	ioctl(fd, UI_SET_RELBIT, REL_Y);
}

int main(int argc, char **argv)
{
	if (argc != 3) {
		fputs("Usage: fake-input touch|mouse NAME\n", stderr);
		return 2;
	}
	struct uinput_setup setup = { .id.bustype = BUS_VIRTUAL };
	snprintf(setup.name, sizeof(setup.name), "%s", argv[2]);
	int fd = open("/dev/uinput", O_WRONLY);
	ioctl(fd, UI_SET_EVBIT, EV_KEY);
	(strcmp(argv[1], "touch") == 0 ? describe_touch_screen : describe_mouse)(fd);
	if (ioctl(fd, UI_DEV_SETUP, &setup) != 0 || ioctl(fd, UI_DEV_CREATE) != 0) {
		perror("/dev/uinput");
		return 1;
	}
	struct input_event event = { 0 };
	while (scanf("%hu %hu %d", &event.type, &event.code, &event.value) == 3)
		if (write(fd, &event, sizeof(event)) < 0)
			return 1;
	return 0;
}
