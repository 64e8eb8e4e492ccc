/* Whether udev knows of anything to point with. No device is opened. */
#pragma once

#include <stdbool.h>

bool pointers_present(void);
