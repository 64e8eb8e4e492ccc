/* A card's connectors, as they are at one moment. */
#pragma once

#include <stdbool.h>
#include <xf86drmMode.h>

enum { MAX_CONNECTORS = 64, CONNECTOR_NAME_SIZE = 32 };

struct connectors {
	int count;
	drmModeConnector *all[MAX_CONNECTORS];
};

/* Reads all but writeback connectors; a card that only renders has none. Probing reads each
 * screen's EDID, which may take many frames' time. The caller frees them, even after a failure. */
int connectors_read(struct connectors *connectors, int fd, bool probe);
void connectors_free(struct connectors *connectors);
/* Whether there is taken to be a screen on it. */
bool connector_in_use(const struct connectors *connectors, const drmModeConnector *connector);
/* Whether its screen is at the end of a cable, and so may be a TV, and should have an EDID. */
bool connector_is_external(const drmModeConnector *connector);
void connector_name(char name[CONNECTOR_NAME_SIZE], const drmModeConnector *connector);
