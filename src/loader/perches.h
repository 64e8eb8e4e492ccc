#pragma once

#include "loader/mask.h"

/* The perch (see stage/stage.h) of each cell of a soft zone: clumps about `depth` cells thick, on
 * the share `cover` of it. */
struct mask find_perches(struct mask zone, struct image backdrop, float cell, float depth,
			 float cover);
