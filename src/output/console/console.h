/*
 * The virtual console that the picture is on. While it is claimed, the kernel draws no text or
 * cursor, typed keys are thrown away, and a switch to another console waits for our consent. We
 * make that switch ourselves at Ctrl+Alt+Fn, and come back when the other console is idle.
 *
 * If the controlling terminal is a virtual console, it is that one. Otherwise, as over ssh or
 * under sudo, root borrows a free one, and anyone else grabs the keyboards (group "input").
 *
 * The service needs no capability, only:
 *   TTYPath=/dev/ttyN, StandardInput=tty    a console with no getty, as its controlling terminal
 *   ExecStopPost=snowpane-guard --now       text and keyboard come back after a crash
 *   DeviceAllow=/dev/ttyN rw                (systemd opens it; we use the standard input)
 *   StandardOutput=journal, StandardError=journal
 *   RestrictAddressFamilies=AF_UNIX AF_NETLINK, and no PrivateNetwork, for hotplug
 * snowpane must be the process that systemd starts, or Ctrl-C would stop it. It brings its console
 * to the front by itself. Run by hand, it starts snowpane-guard itself.
 *
 * SIGRTMIN and SIGRTMIN+1 are blocked and taken for switching.
 */
#pragma once

#include <stdbool.h>
#include <systemd/sd-event.h>

struct console;

/* `switched` is called before another console comes to the front, and must let go of every screen;
 * and again when ours is back. Sets errno on failure; having no console is none. */
struct console *console_create(sd_event *loop, void (*switched)(void *data), void *data);
/* Leaves it as it was found. The screens must have been let go. */
void console_destroy(struct console *console);
/* To be called whenever a display is ours. */
void console_claim(struct console *console);
void console_allow_switching(struct console *console, bool allowed);
bool console_in_front(const struct console *console);
