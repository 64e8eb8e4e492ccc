#include "sandbox/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <stdbool.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/pidfd.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/uio.h>
#include <unistd.h>

#include "base/paths.h"
#include "sandbox/codecs.h"
#include "sandbox/runner.h"

/* It stops short where the process's memory ends. */
static ssize_t read_memory(pid_t process, uint64_t address, void *to, size_t size)
{
	struct iovec ours = { to, size }, theirs = { (void *)(uintptr_t)address, size }; // NOLINT
	return process_vm_readv(process, &ours, 1, &theirs, 1, 0);
}

/* Not if the system forbids looking into a child, or is older than Linux 5.9. */
static bool can_serve(pid_t child, int listener)
{
	static const char inherited = 1;
	char seen;
	/* By now the child may be another program, with nothing at that address. */
	return (read_memory(child, (uintptr_t)&inherited, &seen, 1) == 1 || errno == EFAULT) &&
	       ioctl(listener, SECCOMP_IOCTL_NOTIF_ADDFD, &(struct seccomp_notif_addfd){ 0 }) < 0 &&
	       errno != EINVAL;
}

static bool is_plain(const struct stat *status)
{
	return S_ISREG(status->st_mode) || S_ISDIR(status->st_mode);
}

/* Other processes and the hardware are in the kernel's own file systems. On 32-bit ARM, libjpeg
 * reads one file there to find NEON. */
static bool may_be_read(int fd, const char *path)
{
	struct stat status;
	struct statfs system;
	return fstat(fd, &status) == 0 && is_plain(&status) && fstatfs(fd, &system) == 0 &&
	       ((system.f_type != PROC_SUPER_MAGIC && system.f_type != SYSFS_MAGIC) ||
		strcmp(path, "/proc/cpuinfo") == 0);
}

/* These return a descriptor or a negative errno. */
static int open_plain(const char *path, int flags)
{
	/* Look first, since merely opening a device can start it. */
	struct stat status;
	if (stat(path, &status) == 0 && !is_plain(&status))
		return -EACCES;
	int fd =
		open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | (flags & (O_DIRECTORY | O_NOFOLLOW)));
	if (fd < 0)
		return -errno;
	if (may_be_read(fd, path))
		return fd;
	close(fd);
	return -EACCES;
}

static int open_allowed(const char *path, int flags, struct warden_rules rules)
{
	if (rules.codecs && codecs_has_name(path))
		return codecs_open(path, flags);
	if (rules.places && !path_is_within(path, rules.places))
		return access(path, F_OK) == 0 ? -EACCES : -ENOENT;
	return flags & O_ACCMODE ? -EACCES : open_plain(path, flags);
}

static int open_for(int listener, const struct seccomp_notif *request, struct warden_rules rules)
{
	char path[PATH_MAX];
	ssize_t length = read_memory((pid_t)request->pid, request->data.args[1], path, PATH_MAX);
	if (length <= 0 || !memchr(path, '\0', length))
		return -ENAMETOOLONG;
	/* The child cannot change its folder, so that is ours too. */
	if (path[0] != '/' && (int)request->data.args[0] != AT_FDCWD)
		return -EACCES;
	int flags = (int)request->data.args[2], ours = open_allowed(path, flags, rules);
	if (ours < 0)
		return ours;
	struct seccomp_notif_addfd gift = { .id = request->id,
					    .srcfd = ours,
					    .newfd_flags = flags & O_CLOEXEC };
	int theirs = ioctl(listener, SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
	theirs = theirs < 0 ? -errno : theirs;
	close(ours);
	return theirs;
}

static void answer_opening(int listener, bool able, struct warden_rules rules)
{
	struct seccomp_notif request = { 0 };
	if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0)
		return;
	bool left_to_kernel = !able && !(request.data.args[2] & O_ACCMODE);
	int fd = able ? open_for(listener, &request, rules) : left_to_kernel ? 0 : -EACCES;
	struct seccomp_notif_resp answer = {
		.id = request.id,
		.val = imax(fd, 0),
		.error = imin(fd, 0),
		.flags = left_to_kernel ? SECCOMP_USER_NOTIF_FLAG_CONTINUE : 0,
	};
	ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

void warden_serve(pid_t child, int listener, int socket, struct warden_rules rules)
{
	bool able = listener >= 0 && can_serve(child, listener);
	/* The listener hangs up only once the child has been reaped, on some kernels. */
	struct pollfd waits[] = { { listener, POLLIN, 0 },
				  { socket, POLLIN, 0 },
				  { listener < 0 ? -1 : pidfd_open(child, 0), POLLIN, 0 } };
	while ((listener >= 0 || waits[1].fd >= 0) && poll(waits, LENGTH(waits), -1) > 0) {
		if (waits[0].revents == POLLIN)
			answer_opening(listener, able, rules);
		else if (waits[0].revents || waits[2].revents)
			return;
		else if (!runner_serve(socket, (struct runner_job){ .confine = rules.confine,
								    .places = rules.places }))
			waits[1].fd = -1;
	}
}
