/* Lengths of time, as users write them: "45s", "30m", "1h30m", "1.5 hours", "7d". */
#pragma once

#include <stdbool.h>

#include "base/problem.h"

/* A number needs its unit, unless it is 0. At most 366 days. The problem has no origin. */
bool duration_parse(const char *text, double *seconds, struct problem *problem);
