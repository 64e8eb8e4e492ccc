/* The seccomp filters of the sandbox. Each holds for this thread and all that it starts. */
#pragma once

#include <stdbool.h>

/* Holds up each opening of a file until someone answers on the descriptor that it returns. That
 * is negative if the kernel cannot do it. */
int filter_ask_before_opening(void);
/* Makes all calls fail but those that a decoder needs. With `codecs`, it may also ask to open
 * a file for writing, and use V4L2 and DRM. Returns 0 or a negative errno. */
int filter_forbid_the_rest(bool codecs);
