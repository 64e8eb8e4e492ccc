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

enum { PLACES_PER_FOLDER = 8, USER_PLACES = 2 * PLACES_PER_FOLDER, BACKLOG = 64 };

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

/* The login's runtime folder is asked of the system when sudo or cron has dropped the variable. */
static bool user_place(struct sockaddr_un *address, int place)
{
	char usual[32];
	snprintf(usual, sizeof(usual), "/run/user/%u", geteuid());
	const char *folder = getenv("XDG_RUNTIME_DIR");
	if (!folder || !is_ours(folder))
		folder = usual;
	if (place >= PLACES_PER_FOLDER)
		folder = "/tmp";
	*address = (struct sockaddr_un){ .sun_family = AF_UNIX };
	return snprintf(address->sun_path, sizeof(address->sun_path), "%s/snowpane-%u-%d.sock",
			folder, geteuid(),
			place % PLACES_PER_FOLDER + 1) < (int)sizeof(address->sun_path);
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

static bool open_at(struct endpoint *endpoint, const char *path, struct problem *problem)
{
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

bool endpoint_open(struct endpoint *endpoint, const char *path, struct problem *problem)
{
	*endpoint = (struct endpoint){ .fd = -1 };
	if (path)
		return open_at(endpoint, path, problem);
	if (is_ours(SERVICE_FOLDER) && open_at(endpoint, SERVICE_SOCKET, problem))
		return true;
	for (int place = 0; place < USER_PLACES; place++) {
		int error = user_place(&endpoint->address, place) ? listen_at(endpoint) : ENOENT;
		if (!error)
			return true;
		endpoint->crowded |= error == EADDRINUSE;
	}
	return problem_set(problem, "there is nowhere to put the control socket; give --socket");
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
	/* In /tmp, another user could have taken our name. */
	for (int place = 0; !path && place < USER_PLACES; place++) {
		int fd = user_place(&address, place) && is_ours(address.sun_path)
				 ? connect_to(&address, seconds)
				 : -ENOENT;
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
