/* Switches the TVs on and off over HDMI-CEC. They outlive their screens, since one in standby may
 * look unplugged. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct backend;

/* The strings last until the event loop goes on. */
struct tv_status {
	const char *adapter; /* "/dev/cec0" */
	const char *screen;  /* empty if the adapter does not tell */
	const char *state;   /* "on", "standby" and the others of docs/screens.md */
};

/* Opens the adapters that have come, and closes those that have gone or are not wanted. */
void cec_scan(struct backend *backend);
/* Tells which screen a card's connector stands for, whether or not one is plugged in. */
void cec_name_connector(struct backend *backend, const char *card_path, uint32_t connector_id,
			const char *name);
/* Gives each TV its goal. While the display is not `ours`, someone else is looking at it. */
void cec_direct(struct backend *backend, bool ours);
/* The TV on each CEC adapter that is in use, from 0; false after the last. */
bool cec_status(const struct backend *backend, int index, struct tv_status *status);
void cec_release(struct backend *backend);
