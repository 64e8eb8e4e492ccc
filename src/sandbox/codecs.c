#include "sandbox/codecs.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool is_numbered(const char *path, const char *stem)
{
	size_t length = strlen(stem);
	return strncmp(path, stem, length) == 0 && path[length] &&
	       !path[length + strspn(path + length, "0123456789")];
}

bool codecs_has_name(const char *path)
{
	return strcmp(path, "/dev") == 0 || is_numbered(path, "/dev/video") ||
	       is_numbered(path, "/dev/dri/renderD");
}

static bool goes_from_memory_to_memory(int fd)
{
	struct v4l2_capability device = { 0 };
	return ioctl(fd, VIDIOC_QUERYCAP, &device) == 0 &&
	       device.device_caps & (V4L2_CAP_VIDEO_M2M | V4L2_CAP_VIDEO_M2M_MPLANE);
}

int codecs_open(const char *path, int flags)
{
	int fd = open(path, O_NOCTTY | (flags & (O_ACCMODE | O_NONBLOCK | O_DIRECTORY)));
	if (fd < 0)
		return -errno;
	if (!is_numbered(path, "/dev/video") || goes_from_memory_to_memory(fd))
		return fd;
	close(fd);
	return -EACCES;
}
