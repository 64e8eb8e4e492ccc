#pragma once

#include "stage/load.h"
#include "stage/stage.h"

/* The request's scene must be the path of a file. The stage is for free().
 * Meant for a process of its own, which it ends if memory runs out. */
struct stage *build_stage(const struct load_request *request, struct view view,
			  struct problem *problem);
