/* The back end for frame buffers that have no display card behind them. */
#pragma once

#include "output/backend.h"

/* Returns whether there is a frame buffer. */
bool fbdev_scan(struct backend *backend);
void fbdev_release(struct backend *backend);
/* Finishes a line of `snowpane outputs`. False if the device does not answer. */
bool fbdev_describe(FILE *to, int fd);
