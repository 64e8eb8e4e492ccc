/* Switches the TVs on and off over HDMI-CEC. They outlive their screens, since one in standby may
 * look unplugged. */
#pragma once

#include "output/backend.h"

/* Opens the adapters that have come, and closes those that have gone or are not wanted. */
void cec_scan(struct backend *backend);
/* Tells which screen a card's connector stands for, whether or not one is plugged in. */
void cec_name_connector(struct backend *backend, const char *card_path, uint32_t connector_id,
			const char *name);
/* Gives each TV its goal. While the display is not `ours`, someone else is looking at it. */
void cec_direct(struct backend *backend, bool ours);
void cec_release(struct backend *backend);
