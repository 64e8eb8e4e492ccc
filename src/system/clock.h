/* The machine's clock. */
#pragma once

#include "base/problem.h"

/* In seconds since 1970. Sets any battery clock too. */
bool clock_set(double seconds, struct problem *problem);
bool clock_is_known(void);
