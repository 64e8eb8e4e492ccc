/* How a virtual console was before snowpane changed it. */
#pragma once

#include <stdbool.h>
#include <termios.h>

struct console_state {
	struct termios terminal;
	int keyboard_mode;
	int number, number_in_front; /* of this console, and of the one that was seen */
};

/* False if `fd` is not a virtual console. */
bool console_state_save(struct console_state *state, int fd);
/* Makes every key a byte to read: none is echoed, stops the output or sends a signal. */
void console_state_mute(const struct console_state *state, int fd);
void console_state_unmute(const struct console_state *state, int fd);
/* Brings back the text, the keyboard and the console that was in front. */
void console_state_restore(const struct console_state *state, int fd);
