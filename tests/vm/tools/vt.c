/*
 * vt                    prints the console in front and its modes, such as "1 text keys"
 * vt on N COMMAND...    runs a command with console N as its terminal, as a login would
 */
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static int describe(void)
{
	struct vt_stat consoles;
	int fd = open("/dev/tty0", O_RDWR | O_NOCTTY), display, keyboard;
	if (fd < 0 || ioctl(fd, VT_GETSTATE, &consoles) || ioctl(fd, KDGETMODE, &display) ||
	    ioctl(fd, KDGKBMODE, &keyboard)) {
		perror("vt");
		return 1;
	}
	const char *heard = keyboard == K_MEDIUMRAW ? "codes" : "keys";
	printf("%d %s %s\n", consoles.v_active, display == KD_TEXT ? "text" : "graphics",
	       keyboard == K_OFF ? "deaf" : heard);
	return 0;
}

static int run_on(const char *number, char **command)
{
	char path[32];
	snprintf(path, sizeof(path), "/dev/tty%s", number);
	/* A shell's background jobs start with it ignored. */
	signal(SIGINT, SIG_DFL);
	int fd = open(path, O_RDWR | O_NOCTTY);
	if (fd >= 0 && setsid() >= 0 && ioctl(fd, TIOCSCTTY, 1) == 0 &&
	    dup2(fd, STDIN_FILENO) >= 0 && close(fd) == 0)
		execvp(command[0], command);
	perror("vt");
	return 1;
}

int main(int argc, char **argv)
{
	if (argc == 1)
		return describe();
	if (argc > 3 && strcmp(argv[1], "on") == 0)
		return run_on(argv[2], argv + 3);
	fputs("Usage: vt [on N COMMAND...]\n", stderr);
	return 2;
}
