/* The few chords that mean something. The kernel's keymap is kept out of it, since it also switches
 * console at Alt+Left, and restarts the machine at Ctrl+Alt+Del. */
#pragma once

#include <stdbool.h>

enum { CHORD_QUIT = -1, CHORD_NONE = 0 };

/* The modifiers that are down. Starts zeroed. */
struct chord {
	unsigned held;
};

/* Takes a code of linux/input.h. Returns one of the above, or the console that Ctrl+Alt+Fn asks
 * for. Ctrl-C is where the keymap of `console_fd` has it; that may be -1. */
int chord_take_key(struct chord *chord, int console_fd, int code, bool down);
