#include "daemon/endpoint.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define SERVICE_FOLDER "/run/snowpane"
#define SERVICE_SOCKET SERVICE_FOLDER "/control.sock"

enum { BACKLOG = 64 };

static bool is_ours(const char *path)
{
	struct stat file;
	return lstat(path, &file) == 0 && file.st_uid == geteuid();
}

static bool set_address(struct sockaddr_un *address, const char *path, struct problem *problem)
{
	*address = (struct sockaddr_un){ .sun_family = AF_UNIX };
	if (!path[0] || strlen(path) >= sizeof(address->sun_path))
		return problem_set(problem, "%s: a socket's path must have 1 to %zu bytes", path,
				   sizeof(address->sun_path) - 1);
	memcpy(address->sun_path, path, strlen(path));
	return true;
}

/* The login's folder, also when sudo or cron has dropped the variable; without a login, /tmp. */
static const char *runtime_folder(void)
{
	static char usual[32];
	snprintf(usual, sizeof(usual), "/run/user/%u", geteuid());
	const char *folder = getenv("XDG_RUNTIME_DIR");
	return folder && is_ours(folder) ? folder : is_ours(usual) ? usual : "/tmp";
}

static const char *user_socket(char path[PATH_MAX], const char *folder)
{
	snprintf(path, PATH_MAX, "%s/snowpane-%u-1.sock", folder, geteuid());
	return path;
}

/* A descriptor or a negative errno. */
static int connect_to(const struct sockaddr_un *address, int seconds)
{
	struct timeval limit = { .tv_sec = seconds };
	int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | (seconds ? 0 : SOCK_NONBLOCK), 0);
	if (fd < 0)
		return -errno;
	setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof(limit));
	setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof(limit));
	if (connect(fd, (const struct sockaddr *)address, sizeof(*address)) == 0)
		return fd;
	int error = errno;
	close(fd);
	return -error;
}

static void remove_if_stale(const struct sockaddr_un *address)
{
	struct stat file;
	if (lstat(address->sun_path, &file) != 0 || !S_ISSOCK(file.st_mode))
		return;
	int fd = connect_to(address, 0);
	if (fd >= 0)
		close(fd);
	else if (fd == -ECONNREFUSED)
		unlink(address->sun_path);
}

/* Returns 0 or an errno. */
static int listen_at(struct endpoint *endpoint)
{
	remove_if_stale(&endpoint->address);
	int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
	if (fd < 0)
		return errno;
	mode_t mask = umask(0117);
	bool listening =
		bind(fd, (struct sockaddr *)&endpoint->address, sizeof(endpoint->address)) == 0 &&
		listen(fd, BACKLOG) == 0;
	int error = listening ? 0 : errno;
	umask(mask);
	if (listening)
		endpoint->fd = fd;
	else
		close(fd);
	return error;
}

bool endpoint_open(struct endpoint *endpoint, const char *path, struct problem *problem)
{
	char own[PATH_MAX];
	*endpoint = (struct endpoint){ .fd = -1 };
	if (!path)
		path = is_ours(SERVICE_FOLDER) ? SERVICE_SOCKET
					       : user_socket(own, runtime_folder());
	if (!set_address(&endpoint->address, path, problem))
		return false;
	int error = listen_at(endpoint);
	if (error == EADDRINUSE)
		return problem_set(problem,
				   "%s: another snowpane is listening there, or it is not a "
				   "socket; give another --socket",
				   path);
	return !error || problem_set(problem, "%s: cannot listen there: %s", path, strerror(error));
}

void endpoint_close(struct endpoint *endpoint)
{
	if (endpoint->fd < 0)
		return;
	unlink(endpoint->address.sun_path);
	close(endpoint->fd);
	endpoint->fd = -1;
}

int endpoint_connect(const char *path, int seconds, struct problem *problem)
{
	struct sockaddr_un address;
	/* A daemon that was started before the login is in /tmp, where anyone can take its name. */
	const char *folders[] = { runtime_folder(), "/tmp" };
	for (size_t i = 0; !path && i < LENGTH(folders); i++) {
		char own[PATH_MAX];
		bool there = is_ours(user_socket(own, folders[i])) &&
			     set_address(&address, own, problem);
		int fd = there ? connect_to(&address, seconds) : -ENOENT;
		if (fd >= 0)
			return fd;
	}
	if (!set_address(&address, path ? path : SERVICE_SOCKET, problem))
		return -1;
	int fd = connect_to(&address, seconds);
	if (fd >= 0)
		return fd;
	if (fd == -ENOENT || fd == -ECONNREFUSED)
		problem_set(problem, "snowpane is not running: nothing listens at %s",
			    address.sun_path);
	else
		problem_set(problem, "%s: %s%s", address.sun_path, strerror(-fd),
			    fd == -EACCES ? "; run this with sudo" : "");
	return -1;
}
