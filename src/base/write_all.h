#pragma once

#include <stdbool.h>
#include <unistd.h>

/* Goes on after a short write, so that a failure has its errno. */
static inline bool write_all(int fd, const void *bytes, size_t size)
{
	for (ssize_t done; size > 0; size -= done, bytes = (const char *)bytes + done)
		if ((done = write(fd, bytes, size)) <= 0)
			return false;
	return true;
}
