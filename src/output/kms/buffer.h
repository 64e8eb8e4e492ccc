/* A dumb buffer, mapped and ready to be scanned out. */
#pragma once

#include <stdint.h>

#include "base/surface.h"

struct buffer {
	uint32_t handle, id; /* `id` is the frame buffer's, and 0 while there is none */
	size_t size;
	struct surface surface;
};

/* `place` is within the mode. Does nothing to a buffer that is there already. */
int buffer_init(struct buffer *buffer, int fd, struct rect place, uint32_t fourcc);
/* Takes it off the screen, if it is there, and leaves it zeroed. */
void buffer_finish(struct buffer *buffer, int fd);
