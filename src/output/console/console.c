#include "output/console/console.h"

#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/child.h"
#include "base/log.h"
#include "base/paths.h"
#include "output/console/chord.h"
#include "output/console/idle.h"
#include "output/console/keyboards.h"
#include "output/console/state.h"
#include "output/devices.h"

#define RELEASE_SIGNAL SIGRTMIN
#define ACQUIRE_SIGNAL (SIGRTMIN + 1)

enum { CTRL_C = 3, KEY_RELEASED = 0x80 };

struct console {
	sd_event *loop;
	void (*switched)(void *data);
	void *data;
	bool service; /* started by systemd itself */
	bool by_hand; /* started from a terminal */
	bool switching, claimed, away;

	int fd; /* -1 while there is no console */
	struct console_state state;
	sd_event_source *keys, *release, *acquire;
	struct child *guard;

	struct chord chord;
	struct keyboards *keyboards; /* NULL unless they are grabbed */
	struct idle_watch idle;
};

static void start_guard(struct console *console)
{
	char path[PATH_MAX], fd[16];
	struct problem problem;
	path_of_helper(path, "snowpane-guard");
	snprintf(fd, sizeof(fd), "%d", console->fd);
	fcntl(console->fd, F_SETFD, 0);
	console->guard = child_start(
		console->loop,
		&(struct child_options){ .program = path,
					 .arguments = (const char *[]){ path, fd, NULL },
					 .bytes = &console->state,
					 .size = sizeof(console->state) },
		&problem);
	if (!console->guard)
		log_warning("%s; after a crash, switch console to get the text back", problem.text);
	fcntl(console->fd, F_SETFD, FD_CLOEXEC);
}

static void on_key(void *data, int code, bool down)
{
	struct console *console = data;
	int asked = chord_take_key(&console->chord, console->fd, code, down);
	if (asked == CHORD_QUIT && console->by_hand)
		kill(getpid(), SIGINT);
	else if (asked > 0 && console->claimed && console->switching)
		ioctl(console->fd, VT_ACTIVATE, (unsigned long)asked);
}

/* Characters until it is claimed, and then key codes. Those above 127 read as releases. */
static int on_keys(sd_event_source *source, int fd, uint32_t events, void *data)
{
	struct console *console = data;
	unsigned char keys[256];
	ssize_t count = read(fd, keys, sizeof(keys));
	for (ssize_t i = 0; i < count; i++)
		if (console->claimed)
			on_key(console, keys[i] & ~KEY_RELEASED, keys[i] < KEY_RELEASED);
		else if (console->by_hand && keys[i] == CTRL_C)
			kill(getpid(), SIGINT);
	if (events & (EPOLLHUP | EPOLLERR) || (count < 0 && errno != EAGAIN && errno != EINTR))
		sd_event_source_set_enabled(source, SD_EVENT_OFF);
	return 0;
}

static int on_switch(UNUSED sd_event_source *source, const struct signalfd_siginfo *signal,
		     void *data)
{
	struct console *console = data;
	bool leaving = (int)signal->ssi_signo == RELEASE_SIGNAL;
	if (!console->claimed || signal->ssi_code != SI_KERNEL)
		return 0;
	unsigned long answer = leaving ? console->switching : VT_ACKACQ;
	if (answer) {
		console->away = leaving;
		/* The other console gets the releases. */
		console->chord = (struct chord){ 0 };
		if (leaving)
			idle_watch_start(&console->idle, console->fd, console->state.number);
		else
			idle_watch_stop(&console->idle);
		console->switched(console->data);
	}
	ioctl(console->fd, VT_RELDISP, answer);
	return 0;
}

/* Takes `fd` in any case. */
static bool adopt(struct console *console, int fd)
{
	if (fd < 0)
		return false;
	if (!console_state_save(&console->state, fd) ||
	    sd_event_add_io(console->loop, &console->keys, fd, EPOLLIN, on_keys, console) < 0) {
		close(fd);
		return false;
	}
	console->fd = fd;
	return true;
}

static void adopt_own(struct console *console)
{
	/* A service may be kept from opening /dev/tty. */
	int fd = tcgetsid(STDIN_FILENO) >= 0 ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
					     : device_open("/dev/tty");
	if (fd < 0)
		return;
	console->by_hand = !console->service;
	/* In the background, the keys are the shell's. */
	if (tcgetpgrp(fd) != getpgrp()) {
		close(fd);
	} else if (adopt(console, fd)) {
		if (console->by_hand)
			start_guard(console);
		console_state_mute(&console->state, fd);
		/* Restarted after a crash, it finds its own console in front, with no login on it.
		 */
		if (console->service && console->state.number_in_front == console->state.number)
			console->state.number_in_front = 1;
	}
}

/* False if there are consoles, and none can be had. */
static bool borrow(struct console *console)
{
	int front = device_open("/dev/tty0");
	if (front < 0)
		return errno != EACCES && errno != EPERM;
	int number = -1;
	ioctl(front, VT_OPENQRY, &number);
	close(front);
	char path[DEVICE_PATH_SIZE];
	snprintf(path, sizeof(path), "/dev/tty%d", number);
	if (number < 0 || !adopt(console, device_open(path)))
		return false;
	start_guard(console);
	console_state_mute(&console->state, console->fd);
	return true;
}

/* In either mode the kernel acts on no key but SysRq, which only a grab keeps from it. */
static void set_keyboard(struct console *console)
{
	bool off = !console->switching && !console->by_hand;
	ioctl(console->fd, KDSKBMODE, (unsigned long)(off ? K_OFF : K_MEDIUMRAW));
	keyboards_destroy(console->keyboards);
	console->keyboards = NULL;
	if (!console->switching)
		console->keyboards = keyboards_create(console->loop,
						      "SysRq still works; to stop that, run as the "
						      "service, as root or in the group \"input\"",
						      on_key, console);
}

static bool take_screen(struct console *console)
{
	struct vt_mode mode = { VT_PROCESS, .relsig = RELEASE_SIGNAL, .acqsig = ACQUIRE_SIGNAL };
	if (ioctl(console->fd, VT_SETMODE, &mode) != 0)
		return false;
	console->claimed = true;
	ioctl(console->fd, KDSETMODE, (unsigned long)KD_GRAPHICS);
	set_keyboard(console);
	ioctl(console->fd, VT_ACTIVATE, (unsigned long)console->state.number);
	return true;
}

void console_claim(struct console *console)
{
	if (console->claimed || console->keyboards)
		return;
	if (console->fd < 0 && borrow(console) && console->fd < 0)
		return;
	if (console->fd >= 0 && take_screen(console))
		return;
	console->keyboards = keyboards_create(
		console->loop,
		"typed keys still reach the console behind the picture; to stop that, run "
		"as the service, on a console, as root or in the group \"input\"",
		on_key, console);
}

void console_allow_switching(struct console *console, bool allowed)
{
	if (allowed == console->switching)
		return;
	console->switching = allowed;
	if (console->claimed)
		set_keyboard(console);
}

bool console_in_front(const struct console *console)
{
	return !console->away;
}

static int watch_signal(struct console *console, sd_event_source **source, int signal)
{
	sigset_t set;
	sigemptyset(&set);
	sigaddset(&set, signal);
	sigprocmask(SIG_BLOCK, &set, NULL);
	return sd_event_add_signal(console->loop, source, signal, on_switch, console);
}

struct console *console_create(sd_event *loop, void (*switched)(void *data), void *data)
{
	struct console *console = malloc(sizeof(*console));
	if (!console)
		return NULL;
	const char *started = getenv("SYSTEMD_EXEC_PID");
	*console = (struct console){
		.loop = loop,
		.switched = switched,
		.data = data,
		.service = started && strtol(started, NULL, 10) == getpid(),
		.fd = -1,
	};
	int result = watch_signal(console, &console->release, RELEASE_SIGNAL);
	if (result >= 0)
		result = watch_signal(console, &console->acquire, ACQUIRE_SIGNAL);
	if (result >= 0 && !idle_watch_init(&console->idle, loop))
		result = -errno;
	if (result < 0) {
		console_destroy(console);
		errno = -result;
		return NULL;
	}
	adopt_own(console);
	return console;
}

void console_destroy(struct console *console)
{
	if (!console)
		return;
	keyboards_destroy(console->keyboards);
	idle_watch_finish(&console->idle);
	sd_event_source_disable_unref(console->keys);
	sd_event_source_disable_unref(console->release);
	sd_event_source_disable_unref(console->acquire);
	if (console->fd >= 0) {
		if (console->claimed)
			console_state_restore(&console->state, console->fd);
		console_state_unmute(&console->state, console->fd);
		close(console->fd);
	}
	child_destroy(console->guard);
	free(console);
}
