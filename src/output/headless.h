/* Screens in memory, which cost what real ones do to draw on. */
#pragma once

#include "output/scan.h"

extern const struct backend_impl headless_backend;
