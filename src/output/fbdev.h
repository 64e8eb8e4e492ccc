/* The back end for frame buffers that have no display card behind them. */
#pragma once

#include "output/scan.h"

extern const struct backend_impl fbdev_backend;
