#pragma once

#include "loader/sources.h"
#include "stage/stage.h"

/* The stage is for free().
 * Meant for a process of its own, which it ends if memory runs out. */
struct stage *build_stage(const struct load_request *request, const struct sources *sources,
			  struct view view, struct problem *problem);
