/* Screens in memory, which cost what real ones do to draw on. */
#pragma once

#include "output/backend.h"

void headless_scan(struct backend *backend);
void headless_release(struct backend *backend);
