#pragma once

#include "loader/zones.h"

/* Sets how flakes get past things, unless the scene says. The caps must have been shaped. */
void choose_passing(struct stage *stage, const struct scene *scene, const struct zones *zones);
