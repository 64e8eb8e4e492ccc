#include "output/console/keyboards.h"

#include <linux/input.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/util.h"

static sd_event_source **slot_of(struct keyboards *keyboards, const sd_event_source *source)
{
	for (int i = 0; i < MAX_DEVICES; i++)
		if (keyboards->sources[i] == source)
			return &keyboards->sources[i];
	return NULL;
}

static int on_keys(sd_event_source *source, int fd, UNUSED uint32_t mask, void *data)
{
	struct keyboards *keyboards = data;
	struct input_event events[64];
	ssize_t size = read(fd, events, sizeof(events));
	if (size <= 0 && errno != EAGAIN) {
		*slot_of(keyboards, source) = NULL;
		sd_event_source_disable_unref(source);
	}
	for (ssize_t i = 0; i < size / (ssize_t)sizeof(*events); i++) {
		int key = events[i].type == EV_KEY ? events[i].code : KEY_RESERVED;
		if (key == KEY_LEFTCTRL || key == KEY_RIGHTCTRL)
			keyboards->ctrl_down = events[i].value;
		else if (key == KEY_C && keyboards->ctrl_down && keyboards->quit_on_ctrl_c)
			kill(getpid(), SIGINT);
	}
	return 0;
}

/* Without Enter nothing can be typed to any effect; this leaves the power button alone. */
static bool is_keyboard(int fd)
{
	unsigned long keys = 0;
	return ioctl(fd, EVIOCGBIT(EV_KEY, sizeof(keys)), &keys) > 0 && keys >> KEY_ENTER & 1;
}

bool keyboards_grab(struct keyboards *keyboards, sd_event *loop)
{
	struct device_list list;
	devices_list(&list, DEVICE_INPUT);
	bool allowed = true;
	for (int i = 0; i < list.count; i++) {
		int fd = device_open(list.paths[i]);
		if (fd < 0) {
			allowed &= errno != EACCES && errno != EPERM;
			continue;
		}
		/* Grabbing fails for one that is ours already. */
		sd_event_source **slot = slot_of(keyboards, NULL);
		if (slot && is_keyboard(fd) && ioctl(fd, EVIOCGRAB, 1UL) == 0 &&
		    sd_event_add_io(loop, slot, fd, EPOLLIN, on_keys, keyboards) >= 0)
			sd_event_source_set_io_fd_own(*slot, true);
		else
			close(fd);
	}
	return allowed;
}

void keyboards_release(struct keyboards *keyboards)
{
	for (int i = 0; i < MAX_DEVICES; i++)
		keyboards->sources[i] = sd_event_source_disable_unref(keyboards->sources[i]);
}
