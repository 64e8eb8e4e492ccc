/* Grabbed keyboards, whose keys reach neither a console, nor logind, nor the kernel's SysRq. The
 * kernel ends the grabs if the process dies. */
#pragma once

#include <stdbool.h>
#include <systemd/sd-event.h>

struct keyboards;

/* Grabs them as they come, too. `key` gets the codes of linux/input.h. If some input device may not
 * be opened, `warning` is logged. NULL for lack of memory. */
struct keyboards *keyboards_create(sd_event *loop, const char *warning,
				   void (*key)(void *data, int code, bool down), void *data);
void keyboards_destroy(struct keyboards *keyboards);
