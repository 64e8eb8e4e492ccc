/*
 * fake-input touch|mouse|keyboard NAME
 *
 * Plugs in a multi-touch screen whose axes run from 0 to 999, a mouse or a keyboard, for as long as
 * standard input gives numbers. Each three of them are an event's type, code and value.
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

static void describe_keyboard(int fd)
{
	for (int key = KEY_ESC; key <= KEY_DELETE; key++)
		ioctl(fd, UI_SET_KEYBIT, key);
}

int main(int argc, char **argv)
{
	if (argc != 3) {
		fputs("Usage: fake-input touch|mouse|keyboard NAME\n", stderr);
		return 2;
	}
	struct uinput_setup setup = { .id.bustype = BUS_VIRTUAL };
	snprintf(setup.name, sizeof(setup.name), "%s", argv[2]);
	int fd = open("/dev/uinput", O_WRONLY);
	ioctl(fd, UI_SET_EVBIT, EV_KEY);
	if (strcmp(argv[1], "touch") == 0)
		describe_touch_screen(fd);
	else if (strcmp(argv[1], "mouse") == 0)
		describe_mouse(fd);
	else
		describe_keyboard(fd);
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
