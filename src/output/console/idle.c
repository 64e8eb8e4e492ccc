#include "output/console/idle.h"

#include <linux/vt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <systemd/sd-login.h>
#include <utmp.h>

#include "base/util.h"

#define LOOK_INTERVAL (2 * NS_PER_S)
#define PROMPT_PATIENCE (60 * NS_PER_S)
/* A session may have been forgotten, or begun by itself, as on Raspberry Pi OS. */
#define SESSION_PATIENCE (1800 * NS_PER_S)

/* Not getutent(), which waits for a lock. */
static bool in_utmp(const char *line)
{
	FILE *file = fopen(_PATH_UTMP, "re");
	if (!file)
		return false;
	bool found = false;
	for (struct utmp entry; !found && fread(&entry, sizeof(entry), 1, file) == 1;)
		found = entry.ut_type == USER_PROCESS &&
			strncmp(entry.ut_line, line, sizeof(entry.ut_line)) == 0;
	fclose(file);
	return found;
}

/* A system may lack logind, or utmp; and root's login does not change the terminal's owner. */
static int64_t patience_with(const char *line, const struct stat *terminal)
{
	char *session = NULL, *type = NULL;
	bool logged_in = sd_seat_get_active("seat0", &session, NULL) >= 0;
	/* What is done on a desktop leaves no trace on its terminal. */
	bool desktop =
		logged_in && sd_session_get_type(session, &type) >= 0 && strcmp(type, "tty") != 0;
	free(session);
	free(type);
	if (desktop)
		return INT64_MAX;
	return logged_in || terminal->st_uid != 0 || in_utmp(line) ? SESSION_PATIENCE
								   : PROMPT_PATIENCE;
}

/* The kernel stamps a terminal when it is read or written, to within 8 seconds. The stamps are only
 * compared with each other, as the clock may be set meanwhile. */
static void look(void *data)
{
	struct idle_watch *watch = data;
	int64_t now = timer_now();
	timer_set(&watch->timer, now + LOOK_INTERVAL);
	struct vt_stat consoles;
	if (ioctl(watch->fd, VT_GETSTATE, &consoles) != 0)
		return;
	char path[32];
	struct stat terminal = { 0 };
	snprintf(path, sizeof(path), "/dev/tty%d", consoles.v_active);
	stat(path, &terminal);
	if (consoles.v_active != watch->front || terminal.st_atime != watch->read_at ||
	    terminal.st_mtime != watch->written_at)
		watch->since = now;
	watch->front = consoles.v_active;
	watch->read_at = terminal.st_atime;
	watch->written_at = terminal.st_mtime;
	if (now - watch->since >= patience_with(strrchr(path, '/') + 1, &terminal))
		ioctl(watch->fd, VT_ACTIVATE, (unsigned long)watch->number);
}

bool idle_watch_init(struct idle_watch *watch, sd_event *loop)
{
	return timer_init(&watch->timer, loop, look, watch);
}

void idle_watch_finish(struct idle_watch *watch)
{
	timer_finish(&watch->timer);
}

void idle_watch_start(struct idle_watch *watch, int fd, int number)
{
	watch->fd = fd;
	watch->number = number;
	watch->front = 0;
	timer_set(&watch->timer, timer_now() + LOOK_INTERVAL);
}

void idle_watch_stop(struct idle_watch *watch)
{
	timer_set(&watch->timer, 0);
}
