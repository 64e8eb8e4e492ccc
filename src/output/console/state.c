#include "output/console/state.h"

#include <linux/kd.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>

bool console_state_save(struct console_state *state, int fd)
{
	unsigned device;
	struct vt_stat consoles;
	if (tcgetattr(fd, &state->terminal) != 0 || ioctl(fd, TIOCGDEV, &device) != 0 ||
	    major(device) != TTY_MAJOR || ioctl(fd, VT_GETSTATE, &consoles) != 0 ||
	    ioctl(fd, KDGKBMODE, &state->keyboard_mode) != 0)
		return false;
	state->number = (int)minor(device);
	state->number_in_front = consoles.v_active;
	/* Only a crash leaves it so. */
	if (state->keyboard_mode == K_OFF || state->keyboard_mode == K_MEDIUMRAW)
		state->keyboard_mode = K_UNICODE;
	return true;
}

static struct termios muted(struct termios terminal)
{
	terminal.c_lflag &= ~(ECHO | ECHONL | ICANON | ISIG | IEXTEN);
	terminal.c_iflag &= ~(IXON | BRKINT | ISTRIP);
	terminal.c_iflag |= IGNBRK;
	terminal.c_cc[VMIN] = terminal.c_cc[VTIME] = 0;
	return terminal;
}

void console_state_mute(const struct console_state *state, int fd)
{
	struct termios terminal = muted(state->terminal);
	tcsetattr(fd, TCSANOW, &terminal);
}

/* A shell that has taken over since has set the terminal as it likes it. */
void console_state_unmute(const struct console_state *state, int fd)
{
	struct termios now, ours = muted(state->terminal);
	if (tcgetattr(fd, &now) != 0 || now.c_lflag != ours.c_lflag)
		return;
	tcflush(fd, TCIFLUSH);
	tcsetattr(fd, TCSANOW, &state->terminal);
}

void console_state_restore(const struct console_state *state, int fd)
{
	struct vt_stat consoles;
	ioctl(fd, KDSKBMODE, (unsigned long)state->keyboard_mode);
	ioctl(fd, KDSETMODE, (unsigned long)KD_TEXT);
	ioctl(fd, VT_SETMODE, &(struct vt_mode){ .mode = VT_AUTO });
	if (ioctl(fd, VT_GETSTATE, &consoles) == 0 && consoles.v_active == state->number)
		ioctl(fd, VT_ACTIVATE, (unsigned long)state->number_in_front);
}
