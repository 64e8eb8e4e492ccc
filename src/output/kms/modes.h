/* Which of a connector's modes to use. */
#pragma once

#include <xf86drmMode.h>

#include "base/output_config.h"

enum { MAX_MODE_CHOICES = 8 };

/* The mode that suits a config best, and then ever smaller ones to fall back on. */
struct mode_choices {
	int count; /* 0 if the connector has no usable mode */
	drmModeModeInfo modes[MAX_MODE_CHOICES];
};

void modes_choose(struct mode_choices *choices, const drmModeConnector *connector,
		  const struct output_config *config);
/* Whether they have the same timing, whatever their names and types. */
bool mode_equal(const drmModeModeInfo *a, const drmModeModeInfo *b);
int mode_refresh_mhz(const drmModeModeInfo *mode);
