#pragma once

#include "base/problem.h"

/* Whether a screen could ever have that name, in any case. If not, the problem, which has no
 * origin, suggests what was meant. */
bool connector_check_name(const char *name, struct problem *problem);
